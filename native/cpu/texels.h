// Textures in host memory, with x running fastest: the `Texels` of kernels/texture.h.
#pragma once

#include <atomic>

#include "kernels/texture.h"

namespace voxray {

struct HostTexels {
  // A sampler reads whole words, so a texture's memory has this many more texels than its size.
  static constexpr int kPadding = 3;

  template <class Action>
  static VOXRAY_HD auto withCodes(const Texture& texture, Action action) {
    const auto decode = [&](int code) { return static_cast<float>(code) * texture.valuePerCode + texture.firstValue; };
    if (texture.format == TexelFormat::Uint8)
      return action([&](const Int3& voxel) -> int { return at<uint8_t>(texture, voxel); }, decode);
    if (texture.format == TexelFormat::Uint16)
      return action([&](const Int3& voxel) -> int { return at<uint16_t>(texture, voxel); }, decode);
    return action([&](const Int3& voxel) { return at<float>(texture, voxel); }, [](float value) { return value; });
  }

  static VOXRAY_HD float load(const Texture& texture, const Int3& voxel) {
    return withCodes(texture, [&](auto codeAt, auto valueOf) { return valueOf(codeAt(voxel)); });
  }

  static VOXRAY_HD void store(const Texture& texture, const Int3& voxel, float value) {
    if (texture.format == TexelFormat::Float) {
      at<float>(texture, voxel) = value;
    } else if (texture.format == TexelFormat::Uint16) {
      at<uint16_t>(texture, voxel) = static_cast<uint16_t>(texture.codeOf(value));
    } else {
      at<uint8_t>(texture, voxel) = static_cast<uint8_t>(texture.codeOf(value));
    }
  }

  static VOXRAY_HD void add(uint64_t* total, uint64_t amount) {
    std::atomic_ref(*total).fetch_add(amount, std::memory_order_relaxed);
  }

 private:
  template <class T>
  static VOXRAY_HD T& at(const Texture& texture, const Int3& voxel) {
    return static_cast<T*>(texture.memory)[offsetOf(voxel, texture.size)];
  }
};

}  // namespace voxray
