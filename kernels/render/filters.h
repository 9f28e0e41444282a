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

// The four voxels around a position along one axis, and their Catmull-Rom weights.
class CubicTaps {
 public:
  VOXRAY_HD CubicTaps(int corner, float along, int last)
      : indices_{max(corner - 1, 0), corner, min(corner + 1, last), min(corner + 2, last)},
        weights_{outer(along), inner(along), inner(1 - along), outer(1 - along)},
        along_(along) {}

  // The weighted sum of valueAt(index, close). A voxel is close if the linear filter would use it too.
  template <class ValueAt>
  [[nodiscard]] VOXRAY_HD float blend(ValueAt valueAt) const {
    constexpr float kOnThePlane = 1e-4F;
    return weights_[0] * valueAt(indices_[0], false) + weights_[1] * valueAt(indices_[1], along_ < 1 - kOnThePlane) +
           weights_[2] * valueAt(indices_[2], along_ > kOnThePlane) + weights_[3] * valueAt(indices_[3], false);
  }

 private:
  static VOXRAY_HD float outer(float x) { return -0.5F * x * (1 - x) * (1 - x); }
  static VOXRAY_HD float inner(float x) { return 1 + x * x * (1.5F * x - 2.5F); }

  int indices_[4];
  float weights_[4];
  float along_;
};

// Kept within the cell's range, so that edges do not ring and the range pyramid still bounds it.
template <class Texels>
VOXRAY_ROUTINE float cubicValue(const Texture& volume, Float3 position) {
  const Cell cell(volume, position);
  const CubicTaps xs(cell.corner.x, cell.along.x, volume.last().x);
  const CubicTaps ys(cell.corner.y, cell.along.y, volume.last().y);
  const CubicTaps zs(cell.corner.z, cell.along.z, volume.last().z);
  float sum = 0;
  float low = kInfinity;
  float high = -kInfinity;
  Texels::withCodes(volume, [&](auto codeAt, auto valueOf) {
    sum = zs.blend([&](int z, bool closeInZ) {
      return ys.blend([&](int y, bool closeInY) {
        return xs.blend([&](int x, bool closeInX) {
          const float value = valueOf(codeAt({0, y, z}, x));
          if (closeInX && closeInY && closeInZ) {
            low = min(value, low);
            high = max(value, high);
          }
          return value;
        });
      });
    });
  });
  return isFinite(sum) ? clamp(sum, low, high) : exactValue<Texels>(volume, false, position);
}

}  // namespace voxray
