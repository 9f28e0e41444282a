// A segmentation and the styles of its labels.
#pragma once

#include "kernels/ranges.h"
#include "kernels/texture.h"

namespace voxray {

constexpr float kNoLabel = -1;

struct LabelMap {
  Affine fromLayer;
  Texture voxels;
  RangePyramid ranges;  // with kNoLabel for each hidden one
  // Entry 0 is that of kNoLabel. A colour and an opacity, which is negative for a hidden label.
  const Float4* styles;
  float last;
  bool smooth;

  // A negative value or a gap counts as the background.
  [[nodiscard]] VOXRAY_HD float labelOf(float value) const {
    return isFinite(value) ? clamp(floor(value + 0.5F), 0.F, last) : 0;
  }
  [[nodiscard]] VOXRAY_HD bool shows(float label) const { return styles[static_cast<int>(label) + 1].w >= 0; }

  [[nodiscard]] VOXRAY_HD float unlessHidden(float label) const { return shows(label) ? label : kNoLabel; }

  // In a box of the layer's space.
  [[nodiscard]] VOXRAY_HD Range rangeIn(const Box& inLayer) const {
    const Box box = fromLayer.around(inLayer);
    const Box grid{splat(0.F), cast<float>(voxels.size)};
    Range range = grid.meets(box) ? ranges.over(box) : Range{};
    if (!grid.holds(box)) range.include({unlessHidden(0), unlessHidden(0)});
    return range;
  }
};

}  // namespace voxray
