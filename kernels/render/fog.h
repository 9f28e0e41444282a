// Where one layer of a mixture needs short strides, those that are calm become fog: one run of theirs gives a
// sample for each of the next few slabs.
#pragma once

#include "kernels/render/strides.h"

namespace voxray {

// Of some slabs, with a bit for each layer.
struct Marks {
  uint32_t present, rough;
};

struct Fog {
  static constexpr int kLongestStride = kSlabSteps / kRun;  // so that no other run reaches over two slabs

  uint32_t layers;
  int firstSlab, endSlab;  // among those that are rated together
  float end;               // along the rays

  // As far as the layers stay calm. marksOf(slab, count) reads the ratings.
  template <class Tile, class MarksOf>
  static VOXRAY_HD Fog from(int slab, float start, uint32_t calm, const Rays<Tile>& rays, MarksOf marksOf) {
    VOXRAY_NO_UNROLL
    for (int slabs = min(kRun, kLanes - slab); slabs > 0; --slabs) {
      const float end = start + static_cast<float>(slabs * kSlabSteps);
      // It fills its slabs, so no ray may start or end there.
      const auto partly = rays.reach(start, end) & !((rays.enter <= start) & (rays.leave >= end));
      if ((marksOf(slab, slabs).rough & calm) == 0 && Tile::ballot(partly) == 0) return {calm, slab, slab + slabs, end};
    }
    return {};
  }

  // The first slab from this one on that holds anything else, or that the fog does not reach.
  template <class MarksOf>
  [[nodiscard]] VOXRAY_HD int nextOther(int slab, MarksOf marksOf) const {
    while (slab < endSlab && (marksOf(slab, 1).present & ~layers) == 0) ++slab;
    return slab;
  }

  static VOXRAY_HD Leg legAt(float start) {
    return {.start = start, .stride = kSlabSteps, .slabs = kRun, .jitter = 0, .integrating = false};
  }
};

}  // namespace voxray
