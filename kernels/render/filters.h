// Interpolation from single texels, for what a back end's own filter cannot do.
#pragma once

#include "kernels/texture.h"

namespace voxray {

// The eight voxels around a position, with indices clamped.
struct Cell {
  Int3 corner;
  Float3 along;

  VOXRAY_HD Cell(const Texture& volume, const Float3& position) {
    const Float3 p = clamp(position - splat(0.5F), splat(0.F), cast<float>(volume.last()));
    corner = cast<int>(p);
    along = p - cast<float>(corner);
  }

  static VOXRAY_HD Int3 side(int n) { return {n & 1, (n >> 1) & 1, n >> 2}; }
  [[nodiscard]] VOXRAY_HD Int3 closest() const { return corner + cast<int>(along + splat(0.5F)); }
  [[nodiscard]] VOXRAY_HD Int3 voxel(const Texture& volume, int n) const { return volume.inside(corner + side(n)); }

  [[nodiscard]] VOXRAY_HD float weight(int n) const {
    const Float3 share = splat(1.F) - cast<float>(side(n)) - along;
    return abs(share.x * share.y * share.z);
  }
};

// With full weights, and among the finite voxels alone, where filtering would spread a NaN.
template <class Texels>
VOXRAY_ROUTINE float exactValue(const Texture& volume, bool nearest, Float3 position) {
  const Cell cell(volume, position);
  const float closest = Texels::load(volume, cell.closest());
  if (!isFinite(closest)) return kNoValue;
  if (nearest) return closest;
  // Differences from the closest voxel keep a uniform value exact, and halves keep them finite.
  float sum = 0;
  float weights = 0;
  VOXRAY_UNROLL
  for (int n = 0; n < 8; ++n) {
    const float value = Texels::load(volume, cell.voxel(volume, n));
    if (isFinite(value)) {
      sum += cell.weight(n) * (0.5F * value - 0.5F * closest);
      weights += cell.weight(n);
    }
  }
  return closest + sum / weights + sum / weights;
}

VOXRAY_HD float catmullRom(int tap, float t) {
  const float x = tap < 2 ? t : 1 - t;
  return tap == 0 || tap == 3 ? -0.5F * x * (1 - x) * (1 - x) : 1 + x * x * (1.5F * x - 2.5F);
}

// Kept within the cell's range, so that edges do not ring and the range pyramid still bounds it.
template <class Texels>
VOXRAY_ROUTINE float cubicValue(const Texture& volume, Float3 position) {
  const Cell cell(volume, position);
  // On a plane of voxels, those of the next plane count for nothing.
  constexpr float kOnThePlane = 1e-4F;
  const auto isClose = [](int tap, float along) { return abs(static_cast<float>(tap - 1) - along) < 1 - kOnThePlane; };
  float sum = 0;
  float low = kInfinity;
  float high = -kInfinity;
  VOXRAY_NO_UNROLL
  for (int z = 0; z < 4; ++z) {
    VOXRAY_UNROLL
    for (int n = 0; n < 16; ++n) {
      const Int3 tap{n % 4, n / 4, z};
      const float value = Texels::load(volume, volume.inside(cell.corner + tap - splat(1)));
      sum += value * (catmullRom(tap.x, cell.along.x) * catmullRom(tap.y, cell.along.y) * catmullRom(z, cell.along.z));
      if (isClose(tap.x, cell.along.x) && isClose(tap.y, cell.along.y) && isClose(z, cell.along.z)) {
        low = min(value, low);
        high = max(value, high);
      }
    }
  }
  return isFinite(sum) ? clamp(sum, low, high) : exactValue<Texels>(volume, false, position);
}

}  // namespace voxray
