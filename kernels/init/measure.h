// Jobs that build the range pyramid and the histogram.
#pragma once

#include "kernels/render/label_map.h"

namespace voxray {

// The range of each cell of one stride, its far faces included, since interpolation reaches them.
struct MeasureCells {
  static constexpr const char* kName = "measureCells";
  Texture volume;
  RangeGrid cells;
  Int3 firstCell;  // of `cells`, which holds only those being worked on
  uint64_t* gaps;  // counts cells that have a value that is not finite

  template <class Texels>
  VOXRAY_HD void run(const Int3& cell) const {
    constexpr int kStride = RangePyramid::kStride;
    const Int3 first = cell * kStride;
    Texels::withCodes(volume, [&](auto codeAt, auto valueOf) {
      // Column by column, so that a CPU takes each row as one vector.
      using Code = decltype(codeAt(first, 0));
      constexpr bool kIntegers = std::is_integral_v<Code>;
      constexpr int kWidth = kIntegers ? 8 : kStride + 1;
      Code lows[kWidth], highs[kWidth];
      bool whole = true;
      for (int x = 0; x < kWidth; ++x) {
        if constexpr (kIntegers) {
          lows[x] = highs[x] = codeAt(first, 0);
        } else {
          lows[x] = kInfinity;
          highs[x] = -kInfinity;
        }
      }
      const int lastX = min(kStride, volume.last().x - first.x);
      for (int z = 0; z <= kStride; ++z) {
        for (int y = 0; y <= kStride; ++y) {
          const Int3 row = min(first + Int3{0, y, z}, volume.last());
          Code codes[kWidth];
          VOXRAY_UNROLL
          for (int x = 0; x < kWidth; ++x) codes[x] = codeAt(row, x);
          VOXRAY_VECTOR
          for (int x = 0; x < kWidth; ++x) {
            const bool finite = kIntegers || isFinite(static_cast<float>(codes[x]));
            lows[x] = finite && codes[x] < lows[x] ? codes[x] : lows[x];
            highs[x] = finite && codes[x] > highs[x] ? codes[x] : highs[x];
            whole = whole && (finite || x > lastX);
          }
        }
      }
      Range range;
      VOXRAY_UNROLL
      for (int x = 0; x <= kStride; ++x) {
        if (x <= lastX) range.include({valueOf(lows[x]), valueOf(highs[x])});
      }
      cells.ranges[offsetOf(cell - firstCell, cells.count)] = range;
      if (!whole) Texels::add(gaps, 1);
    });
  }
};

// The same for the labels that are visible, with kNoLabel for the others.
struct MeasureLabels {
  static constexpr const char* kName = "measureLabels";
  LabelMap map;  // with the ranges of all the values
  bool hasNans;
  RangeGrid cells;
  Int3 firstCell;

  template <class Texels>
  VOXRAY_HD void run(const Int3& cell) const {
    constexpr int kStride = RangePyramid::kStride;
    const RangeGrid& windows = map.ranges.levels[0];
    const Range& values = windows.ranges[offsetOf(cell, windows.count)];
    const int side = values.low == values.high && !hasNans ? 1 : kStride + 1;
    Range range;
    for (int n = 0; n < side * side * side; ++n) {
      const Int3 voxel = cell * kStride + Int3{n % (kStride + 1), n / (kStride + 1) % (kStride + 1),
                                               n / ((kStride + 1) * (kStride + 1))};
      const float label = map.unlessHidden(map.labelOf(Texels::load(map.voxels, map.voxels.inside(voxel))));
      range.include({label, label});
    }
    cells.ranges[offsetOf(cell - firstCell, cells.count)] = range;
  }
};

// Window w joins parts w * pitch and (w + 1) * pitch along each axis: cells have a pitch of 1, and
// the windows of the level below have a pitch of 2.
struct MergeRanges {
  static constexpr const char* kName = "mergeRanges";
  RangeGrid parts;
  Int3 firstPart;
  int pitch;
  RangeGrid windows;

  template <class Texels>
  VOXRAY_HD void run(const Int3& window) const {
    Range range;
    VOXRAY_UNROLL
    for (int n = 0; n < 8; ++n) {
      const Int3 part = (window + Int3{n & 1, (n >> 1) & 1, n >> 2}) * pitch - firstPart;
      range.include(parts.ranges[offsetOf(min(part, parts.count - splat(1)), parts.count)]);
    }
    windows.ranges[offsetOf(window, windows.count)] = range;
  }
};

// Each index counts a short column of voxels. Slices take turns among several copies of the
// histogram, so that the bin of the background is not fought over.
struct CountValues {
  static constexpr const char* kName = "countValues";
  static constexpr int kColumn = 16;
  Texture volume;
  double low, high;
  int bins, copies;
  int pitch;  // one column in this many is counted
  uint64_t* counts;

  template <class Texels>
  VOXRAY_HD void run(const Int3& column) const {
    uint64_t* copy = counts + int64_t{column.z % copies} * bins;
    int bin = 0;
    uint64_t repeats = 0;
    const int x = column.x * pitch + (column.y + column.z) % pitch;
    if (x >= volume.size.x) return;
    const int end = min((column.y + 1) * kColumn, volume.size.y);
    for (int y = column.y * kColumn; y < end; ++y) {
      const double value = Texels::load(volume, {x, y, column.z});
      if (!(value >= low && value <= high)) continue;
      const double position = (value - low) * bins / (high - low);
      const int next = position < bins ? static_cast<int>(position) : bins - 1;
      if (next != bin && repeats > 0) {
        Texels::add(copy + bin, repeats);
        repeats = 0;
      }
      bin = next;
      ++repeats;
    }
    if (repeats > 0) Texels::add(copy + bin, repeats);
  }
};

}  // namespace voxray
