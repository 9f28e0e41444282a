// Java's arrays and buffers, checked and scoped.
#pragma once

#include <jni.h>

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "native/core/error.h"

namespace voxray {

jsize lengthOf(JNIEnv* env, jarray array);

template <size_t kLength>
std::array<int, kLength> readInts(JNIEnv* env, jintArray array) {
  require(lengthOf(env, array) == kLength, "an array of ints has the wrong length");
  std::array<int, kLength> values{};
  env->GetIntArrayRegion(array, 0, kLength, reinterpret_cast<jint*>(values.data()));
  return values;
}

std::vector<jlong> readLongs(JNIEnv* env, jlongArray array);
std::vector<float> readFloats(JNIEnv* env, jfloatArray array);
std::vector<double> readDoubles(JNIEnv* env, jdoubleArray array);
jlongArray toJava(JNIEnv* env, std::span<const uint64_t> values);
jdoubleArray toJava(JNIEnv* env, std::span<const double> values);

// The whole of a direct ByteBuffer that may be written, whatever its position.
std::span<std::byte> writableMemory(JNIEnv* env, jobject buffer);

// Keeps an object from the collector. The result must be destroyed on a Java thread.
std::shared_ptr<void> keepAlive(JNIEnv* env, jobject object);

// An array's own memory. While this lives, make no JNI call and never wait for a GPU: it stalls the collector.
class CriticalArray {
 public:
  CriticalArray(JNIEnv* env, jarray array);
  CriticalArray(const CriticalArray&) = delete;
  CriticalArray& operator=(const CriticalArray&) = delete;
  ~CriticalArray() { env_->ReleasePrimitiveArrayCritical(array_, memory_, 0); }

  [[nodiscard]] std::byte* memory() const { return static_cast<std::byte*>(memory_); }

 private:
  JNIEnv* env_;
  jarray array_;
  void* memory_;
};

}  // namespace voxray
