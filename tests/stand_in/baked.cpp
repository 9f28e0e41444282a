#include "tests/stand_in/baked.h"

#include <array>

#include "native/cpu/packet_film.h"
#include "native/cpu/packet_tile.h"

namespace voxray::stand_in {
namespace {

using Codes = std::array<uint16_t, 4>;

// A half is a sign, five bits of exponent and ten of fraction. Infinity is read as 65536.
uint16_t toHalf(float x) {
  const float size = min(abs(x), 65536.F);
  const int exponent = max(std::ilogb(size), -14);
  return static_cast<uint16_t>((x < 0 ? 0x8000 : 0) + (exponent + 14) * 1024 +
                               std::lrint(std::ldexp(size, 10 - exponent)));
}

double fromHalf(int bits) {
  const int exponent = max(bits % 0x8000 / 1024, 1);
  return std::ldexp(bits % 0x8000 - (exponent - 1) * 1024, exponent - 25) * (bits < 0x8000 ? 1 : -1);
}

Codes& codesAt(const Texture& baked, const Int3& voxel) {
  return static_cast<Codes*>(baked.memory)[offsetOf(baked.inside(voxel), baked.size)];
}

struct BakedTexels : HostTexels {
  static void store(const Texture& baked, const Int3& voxel, const Float4& texel) {
    const auto code = [&](float x) {
      return baked.format == TexelFormat::Halfx4 ? toHalf(x) : static_cast<uint16_t>(std::lrint(x));
    };
    codesAt(baked, voxel) = {code(texel.xyz.x), code(texel.xyz.y), code(texel.xyz.z), code(texel.w)};
  }
};

// Like a texture unit, it gives integers as fractions of the largest.
std::array<double, 4> filter(const Texture& baked, bool nearest, const Float3& position) {
  const Float3 p = clamp(position - splat(0.5F), splat(0.F), cast<float>(baked.last()));
  const Int3 corner = cast<int>(nearest ? p + splat(0.5F) : p);
  const Float3 along = nearest ? splat(0.F) : p - cast<float>(corner);
  std::array<double, 4> channels{};
  for (int n = 0; n < 8; ++n) {
    const Int3 side{n % 2, n / 2 % 2, n / 4};
    const Vec3<double> share = cast<double>(splat(1) - side) - along;
    const Codes& codes = codesAt(baked, corner + side);
    for (size_t c = 0; c < codes.size(); ++c) {
      channels[c] += std::abs(share.x * share.y * share.z) *
                     (baked.format == TexelFormat::Halfx4 ? fromHalf(codes[c]) : codes[c] / 65535.0);
    }
  }
  return channels;
}

struct BakedTile : PacketTile<xsimd::default_arch> {
  static constexpr bool kBakes = true;

  static Rgba<Real> sampleBaked(const Texture& baked, const Texture& volume, bool nearest, const Vec3<Real>& p) {
    const auto sampleOne = [&](float x, float y, float z) {
      const auto [dx, dy, dz, fraction] = filter(baked, nearest, {x, y, z});
      return Rgba<float>{cast<float>(Vec3<double>{dx, dy, dz}),
                         static_cast<float>(fraction * volume.span + volume.firstValue)};
    };
    return map(sampleOne, lane() >= 0.F, p.x, p.y, p.z);
  }
};

}  // namespace

void bake(const BakeGradients& job, const Region& voxels) {
  for (int z = 0; z < voxels.size.z; ++z) {
    for (int y = 0; y < voxels.size.y; ++y) {
      for (int x = 0; x < voxels.size.x; ++x) job.run<BakedTexels>(voxels.first + Int3{x, y, z});
    }
  }
}

void renderBaked(const RenderPlan& plan, int firstStrip, int strips) {
  constexpr Method kLit = Method::CompositeWithGradients;
  const auto expose = plan.method == Method::Mixture ? exposeStrip<BakedTile, Method::Mixture, Source::Any>
                      : plan.source == Source::BakedGradients
                          ? exposeStrip<BakedTile, kLit, Source::BakedGradients>
                          : exposeStrip<BakedTile, kLit, Source::VoxelsAndBakedGradients>;
  for (int strip = firstStrip; strip < firstStrip + strips; ++strip) expose(plan, strip);
}

}  // namespace voxray::stand_in
