// A segmentation and the styles of its labels.
#pragma once

#include "kernels/ranges.h"
#include "kernels/texture.h"

namespace voxray {

constexpr float kNoLabel = -1;

struct LabelMap {
  Affine fromLayer;
  Texture voxels;
  RangePyramid ranges;
  // Entry 0 is that of kNoLabel. A colour and an opacity, which is negative for a hidden label.
  const Float4* styles;
  const float* shownBelow;  // how many labels under each are visible
  float last;
  bool smooth, hasNans;

  // Anything that is no label counts as the background.
  [[nodiscard]] VOXRAY_HD float labelOf(float value) const {
    return isFinite(value) ? clamp(floor(value + 0.5F), 0.F, last) : 0;
  }
  [[nodiscard]] VOXRAY_HD bool shows(float label) const { return styles[static_cast<int>(label) + 1].w >= 0; }

  // Of the labels in a box of the layer's space.
  [[nodiscard]] VOXRAY_HD Range rangeIn(const Box& inLayer) const {
    const Box box = fromLayer.around(inLayer);
    Range range = ranges.over(box);
    if (hasNans || !Box{splat(0.F), cast<float>(voxels.size)}.holds(box)) range.include({0, 0});
    return {labelOf(range.low), labelOf(range.high)};
  }

  [[nodiscard]] VOXRAY_HD bool showsAnyOf(const Range& labels) const {
    return shownBelow[static_cast<int>(labels.high) + 1] > shownBelow[static_cast<int>(labels.low)];
  }
};

}  // namespace voxray
