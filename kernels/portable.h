// What lets one source compile for the GPU and the CPU: a marker, and arithmetic on one number.
// The CPU's packets overload the same names for 32 numbers at once.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

// Ray code is always inlined: the CPU compiles it once for each instruction set, and the linker must
// have no copies to choose between. A stage is a large function of packets, which the CPU calls.
// A routine is a large function of one ray, which the GPU calls.
#ifdef __CUDACC__
#define VOXRAY_HD __host__ __device__ __forceinline__
#define VOXRAY_STAGE VOXRAY_HD
#define VOXRAY_ROUTINE __host__ __device__ __noinline__
#define VOXRAY_UNROLL _Pragma("unroll")
#define VOXRAY_NO_UNROLL _Pragma("unroll 1")
#define VOXRAY_VECTOR VOXRAY_UNROLL
#else
#ifdef _MSC_VER
#define VOXRAY_HD __forceinline
#define VOXRAY_STAGE __declspec(noinline)
#else
#define VOXRAY_HD inline __attribute__((always_inline))
#define VOXRAY_STAGE __attribute__((noinline))
#endif
#define VOXRAY_ROUTINE static VOXRAY_HD  // so that its lambdas are not shared either
#define VOXRAY_UNROLL
#define VOXRAY_NO_UNROLL
#define VOXRAY_VECTOR _Pragma("GCC unroll 1")  // unrolled first, a short loop would stay scalar
#endif

namespace voxray {

constexpr float kInfinity = std::numeric_limits<float>::infinity();
constexpr float kLargestFloat = std::numeric_limits<float>::max();
constexpr float kLn2 = 0.693147181F;  // NOLINT(modernize-use-std-numbers): device code cannot refer to those
constexpr float kPi = 3.14159265F;    // NOLINT(modernize-use-std-numbers)
constexpr float kNoValue = std::numeric_limits<float>::quiet_NaN();

// `min` and `max` give their second argument where the first is NaN.
#ifdef __CUDA_ARCH__
VOXRAY_HD float min(float a, float b) { return fminf(a, b); }
VOXRAY_HD float max(float a, float b) { return fmaxf(a, b); }
VOXRAY_HD float rsqrt(float x) { return rsqrtf(x); }
VOXRAY_HD float log2(float x) { return __log2f(x); }
VOXRAY_HD int lowestBit(uint32_t bits) { return __ffs(bits) - 1; }
VOXRAY_HD int bitWidth(uint32_t bits) { return 32 - __clz(bits); }
VOXRAY_HD float saturate(float x) { return __saturatef(x); }
VOXRAY_HD uint32_t bitsOf(float x) { return __float_as_uint(x); }
VOXRAY_HD float floatOf(uint32_t bits) { return __uint_as_float(bits); }
#else
VOXRAY_HD float min(float a, float b) { return a < b ? a : b; }
VOXRAY_HD float max(float a, float b) { return a > b ? a : b; }
VOXRAY_HD float rsqrt(float x) { return 1 / sqrtf(x); }
VOXRAY_HD float log2(float x) { return log2f(x); }
VOXRAY_HD int lowestBit(uint32_t bits) { return bits == 0 ? -1 : std::countr_zero(bits); }
VOXRAY_HD int bitWidth(uint32_t bits) { return 32 - std::countl_zero(bits); }
VOXRAY_HD float saturate(float x) { return min(max(x, 0.F), 1.F); }
VOXRAY_HD uint32_t bitsOf(float x) { return __builtin_bit_cast(uint32_t, x); }
VOXRAY_HD float floatOf(uint32_t bits) { return __builtin_bit_cast(float, bits); }
#endif

VOXRAY_HD int min(int a, int b) { return a < b ? a : b; }
VOXRAY_HD int max(int a, int b) { return a > b ? a : b; }
VOXRAY_HD float abs(float x) { return fabsf(x); }
VOXRAY_HD float floor(float x) { return floorf(x); }
VOXRAY_HD float exp2(float x) { return exp2f(x); }
VOXRAY_HD float select(bool condition, float a, float b) { return condition ? a : b; }

// Here and in vec3.h, operands go by value because device code cannot refer to a constexpr.
template <class T, class Low, class High>
VOXRAY_HD T clamp(const T& x, Low low, High high) {  // NOLINT(performance-unnecessary-value-param)
  return min(max(x, low), high);
}

// The base is above 0.
template <class T>
VOXRAY_HD T power(const T& base, float exponent) {
  return exp2(log2(base) * exponent);
}

template <class T>
VOXRAY_HD auto isFinite(const T& x) {
  return abs(x) <= kLargestFloat;
}

template <class T>
constexpr T divideRoundingUp(T count, T divisor) {
  return (count + divisor - 1) / divisor;
}

}  // namespace voxray
