// Jobs that move voxels into, out of and between textures. A job runs once for each index of a region.
#pragma once

#include "kernels/texture.h"

namespace voxray {

// The numbers are VoxelType.java's.
enum class VoxelType : uint8_t { Uint8 = 1, Int8, Uint16, Int16, Uint32, Int32, Float32, Float64 };

// Calls `action` with a pointer of the type's own kind.
template <class Action>
VOXRAY_HD void withTypedPointer(VoxelType type, void* memory, Action action) {
  switch (type) {
    case VoxelType::Uint8:
      return action(static_cast<uint8_t*>(memory));
    case VoxelType::Int8:
      return action(static_cast<int8_t*>(memory));
    case VoxelType::Uint16:
      return action(static_cast<uint16_t*>(memory));
    case VoxelType::Int16:
      return action(static_cast<int16_t*>(memory));
    case VoxelType::Uint32:
      return action(static_cast<uint32_t*>(memory));
    case VoxelType::Int32:
      return action(static_cast<int32_t*>(memory));
    case VoxelType::Float32:
      return action(static_cast<float*>(memory));
    case VoxelType::Float64:
      return action(static_cast<double*>(memory));
  }
}

// The voxels of a region, packed in the caller's type.
struct Slab {
  void* memory;
  VoxelType type;
  Region region;

  [[nodiscard]] VOXRAY_HD int64_t offset(const Int3& voxel) const {
    return offsetOf(voxel - region.first, region.size);
  }
};

struct StoreVoxels {
  static constexpr const char* kName = "storeVoxels";
  Texture volume;
  Slab slab;

  template <class Texels>
  VOXRAY_HD void run(const Int3& voxel, int count = 1) const {
    withTypedPointer(slab.type, slab.memory, [&](const auto* values) {
      const auto* row = values + slab.offset(voxel);
      Texels::storeRow(volume, voxel, count, [row](int x) { return static_cast<float>(row[x]); });
    });
  }
};

struct LoadVoxels {
  static constexpr const char* kName = "loadVoxels";
  Texture volume;
  Slab slab;

  template <class Texels>
  VOXRAY_HD void run(const Int3& voxel) const {
    withTypedPointer(slab.type, slab.memory, [&]<class T>(T* values) {
      values[slab.offset(voxel)] = static_cast<T>(Texels::load(volume, voxel));
    });
  }
};

// The value of a volume in colour.
struct StoreBrightest {
  static constexpr const char* kName = "storeBrightest";
  Texture volume, red, green, blue;

  template <class Texels>
  VOXRAY_HD void run(const Int3& voxel) const {
    Texels::store(volume, voxel,
                  max(Texels::load(red, voxel), max(Texels::load(green, voxel), Texels::load(blue, voxel))));
  }
};

struct PasteVoxels {
  static constexpr const char* kName = "pasteVoxels";
  Texture volume, patch;
  Int3 corner;

  template <class Texels>
  VOXRAY_HD void run(const Int3& voxel) const {
    Texels::store(volume, voxel, Texels::load(patch, voxel - corner));
  }
};

}  // namespace voxray
