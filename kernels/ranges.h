// The lowest and highest value in any box of a volume, in at most eight loads.
//
// Level l has a window every 4 << l voxels, and each window is twice that wide. Since windows
// overlap, two along each axis cover any box of up to four strides.
#pragma once

#include "kernels/vec3.h"

namespace voxray {

// Of finite values only; where there is none, `low` is above `high`.
struct alignas(8) Range {
  float low = kInfinity;
  float high = -kInfinity;

  VOXRAY_HD void include(const Range& other) {
    low = min(other.low, low);
    high = max(other.high, high);
  }
  [[nodiscard]] VOXRAY_HD bool empty() const { return low > high; }
};

// A box in an array of ranges.
struct RangeGrid {
  Range* ranges;
  Int3 count;
};

struct RangePyramid {
  static constexpr int kStrideBits = 2;
  static constexpr int kStride = 1 << kStrideBits;
  static constexpr int kMaxLevels = 15;

  RangeGrid levels[kMaxLevels];
  int top;  // the level that has one window

  // Bounds every value that can be interpolated between two positions; voxel i is at i + 0.5.
  [[nodiscard]] VOXRAY_HD Range over(const Box& box) const {
    const auto& [low, high] = box;
    const Float3 lastCell = cast<float>(levels[0].count - splat(1));
    const Int3 first = cast<int>(clamp(low * (1.F / kStride) - splat(0.5F / kStride), splat(0.F), lastCell));
    const Int3 last = cast<int>(clamp(high * (1.F / kStride) - splat(0.5F / kStride), splat(0.F), lastCell));
    const int span = max(max(last.x - first.x, last.y - first.y), max(last.z - first.z, 1));
    const int level = min(bitWidth(static_cast<uint32_t>(span - 1) / 3), top);
    const Int3 a{first.x >> level, first.y >> level, first.z >> level};
    const Int3 b = max(Int3{last.x >> level, last.y >> level, last.z >> level} - splat(1), a);

    const RangeGrid& grid = levels[level];
    const Range* corner = grid.ranges + offsetOf(a, grid.count);
    const int dx = b.x - a.x;
    const int dy = (b.y - a.y) * grid.count.x;
    const int dz = (b.z - a.z) * grid.count.x * grid.count.y;
    Range range;
    VOXRAY_UNROLL
    for (int n = 0; n < 8; ++n) {
      const bool x = (n & 1) != 0, y = (n & 2) != 0, z = (n & 4) != 0;
      Range window;
      if ((!x || dx > 0) && (!y || dy > 0) && (!z || dz > 0))
        window = corner[(x ? dx : 0) + (y ? dy : 0) + (z ? dz : 0)];
      range.include(window);
    }
    return range;
  }
};

}  // namespace voxray
