// Empty-space skipping, done once for a whole tile.
//
// The tile's beam is cut into slabs of eight steps. In each lane a marcher rates the values that one
// slab can hold; the rays then march together through the slabs that matter. The
// same is done first for stretches of eight slabs. Nothing is stored, so a new look costs nothing.
//
// A marcher supplies:
//   float rate(Box)            how much what lies there matters; kNothing if not at all
//   Mask wants(Real ratings)   which of them still do
//   int pick(Real ratings)     the lane to go on with, or -1
//   int march(start, ratings, lane)   marches from that slab, and returns how many it has covered
#pragma once

#include "kernels/render/rays.h"

namespace voxray {

constexpr int kSlabSteps = 8;
constexpr float kNothing = -kInfinity;

template <class Tile>
class Beam {
  using Real = typename Tile::Real;
  using Mask = typename Tile::Mask;

 public:
  VOXRAY_HD Beam(const FramePlan& plan, const Rays<Tile>& rays)
      : origin_(boundsOf(rays.origin, rays.hit())),
        delta_(boundsOf(rays.delta, rays.hit())),
        length_(min(Tile::highest(rays.leave), 2 * plan.longestRay)) {}

  template <class Marcher>
  VOXRAY_HD void walk(Marcher& marcher) const {
    constexpr int kStretchSlabs = 8;
    constexpr int kStretchSteps = kStretchSlabs * kSlabSteps;
    // One survey serves both levels, so that its code fits a GPU's cache beside a mixture's.
    int base = 0;
    int stretch = -1;
    Real stretches = kNothing;
    while (static_cast<float>(base) <= length_) {
      const bool coarse = stretch < 0;
      const int start = base + (coarse ? 0 : stretch * kStretchSteps);
      const uint32_t wanted = coarse ? ~0U : Tile::ballot(marcher.wants(stretches)) >> stretch;
      Real slabs = survey(marcher, start, coarse ? kStretchSteps : kSlabSteps,
                          [&](int slab) { return ((wanted >> (slab / kStretchSlabs)) & 1U) != 0; });
      if (coarse) {
        stretches = slabs;
      } else {
        strikeOut(stretches, stretch, kLanes / kStretchSlabs);
        for (int slab = marcher.pick(slabs); slab >= 0; slab = marcher.pick(slabs))
          strikeOut(slabs, slab, marcher.march(static_cast<float>(start + slab * kSlabSteps), slabs, slab));
      }
      // Slabs beyond the last stretch would go unrated, and be taken for empty.
      stretch = min(marcher.pick(stretches), kLanes - kLanes / kStretchSlabs);
      if (stretch < 0) base += kLanes * kStretchSteps;
    }
  }

 private:
  static VOXRAY_HD Box boundsOf(const Vec3<Real>& v, const Mask& hit) {
    const auto lowest = [&](const Real& x) { return Tile::lowest(select(hit, x, kLargestFloat)); };
    const auto highest = [&](const Real& x) { return Tile::highest(select(hit, x, -kLargestFloat)); };
    return {{lowest(v.x), lowest(v.y), lowest(v.z)}, {highest(v.x), highest(v.y), highest(v.z)}};
  }

  template <class Marcher, class Wanted>
  [[nodiscard]] VOXRAY_HD Real survey(const Marcher& marcher, int start, int steps, Wanted wanted) const {
    return Tile::generate([&](int lane) {
      const auto from = static_cast<float>(start + lane * steps);
      if (from > length_ || !wanted(lane)) return kNothing;
      const float to = from + static_cast<float>(steps);
      return marcher.rate(Box{min(origin_.low + delta_.low * from, origin_.low + delta_.low * to),
                              max(origin_.high + delta_.high * from, origin_.high + delta_.high * to)});
    });
  }

  static VOXRAY_HD void strikeOut(Real& ratings, int first, int count) {
    const Real place = Tile::lane() - static_cast<float>(first);
    ratings = select((place >= 0.F) & (place < static_cast<float>(count)), kNothing, ratings);
  }

  Box origin_, delta_;
  float length_;
};

}  // namespace voxray
