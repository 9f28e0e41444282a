#include "native/jni/java_data.h"

#include <new>

#include "native/jni/guard.h"

namespace voxray {
namespace {

// For JNI functions that give null when they fail.
template <class T>
T* made(JNIEnv* env, T* result) {
  if (result != nullptr) return result;
  if (env->ExceptionCheck() == JNI_TRUE) throw JavaExceptionPending();
  throw std::bad_alloc();
}

}  // namespace

jsize lengthOf(JNIEnv* env, jarray array) {
  require(array != nullptr, "an array is null");
  return env->GetArrayLength(array);
}

std::vector<jlong> readLongs(JNIEnv* env, jlongArray array) {
  std::vector<jlong> values(static_cast<size_t>(lengthOf(env, array)));
  env->GetLongArrayRegion(array, 0, static_cast<jsize>(values.size()), values.data());
  return values;
}

std::vector<float> readFloats(JNIEnv* env, jfloatArray array) {
  std::vector<float> values(static_cast<size_t>(lengthOf(env, array)));
  env->GetFloatArrayRegion(array, 0, static_cast<jsize>(values.size()), values.data());
  return values;
}

std::vector<double> readDoubles(JNIEnv* env, jdoubleArray array) {
  std::vector<double> values(static_cast<size_t>(lengthOf(env, array)));
  env->GetDoubleArrayRegion(array, 0, static_cast<jsize>(values.size()), values.data());
  return values;
}

jlongArray toJava(JNIEnv* env, std::span<const uint64_t> values) {
  const auto length = static_cast<jsize>(values.size());
  jlongArray array = made(env, env->NewLongArray(length));
  env->SetLongArrayRegion(array, 0, length, reinterpret_cast<const jlong*>(values.data()));
  return array;
}

jdoubleArray toJava(JNIEnv* env, std::span<const double> values) {
  const auto length = static_cast<jsize>(values.size());
  jdoubleArray array = made(env, env->NewDoubleArray(length));
  env->SetDoubleArrayRegion(array, 0, length, values.data());
  return array;
}

std::span<std::byte> writableMemory(JNIEnv* env, jobject buffer) {
  require(buffer != nullptr, "the buffer is null");
  auto* memory = static_cast<std::byte*>(env->GetDirectBufferAddress(buffer));
  const jlong capacity = env->GetDirectBufferCapacity(buffer);
  require(memory != nullptr && capacity > 0, "the buffer is empty, or is not direct");
  const jboolean readOnly =
      env->CallBooleanMethod(buffer, made(env, env->GetMethodID(env->GetObjectClass(buffer), "isReadOnly", "()Z")));
  if (env->ExceptionCheck() == JNI_TRUE) throw JavaExceptionPending();
  require(readOnly == JNI_FALSE, "the buffer is read-only");
  return {memory, static_cast<size_t>(capacity)};
}

std::shared_ptr<void> keepAlive(JNIEnv* env, jobject object) {
  JavaVM* vm = nullptr;
  env->GetJavaVM(&vm);
  return {made(env, env->NewGlobalRef(object)), [vm](jobject reference) {
            JNIEnv* current = nullptr;
            if (vm->GetEnv(reinterpret_cast<void**>(&current), JNI_VERSION_10) == JNI_OK)
              current->DeleteGlobalRef(reference);
          }};
}

CriticalArray::CriticalArray(JNIEnv* env, jarray array)
    : env_(env), array_(array), memory_(made(env, env->GetPrimitiveArrayCritical(array, nullptr))) {}

}  // namespace voxray
