// What several layers leave in one place: matter, and surfaces within it.
#pragma once

#include "kernels/render/run.h"

namespace voxray {

template <class Real>
struct alignas(16) alignas(Real) VeilSum {
  Vec3<Real> glow;  // colour times halvings
  Real halvings;

  [[nodiscard]] VOXRAY_HD VeilSum with(const Veil<Real>& veil) const {
    return {glow + veil.color * veil.halvings, halvings + veil.halvings};
  }

  [[nodiscard]] VOXRAY_HD VeilSum with(const VeilSum& other) const {
    return {glow + other.glow, halvings + other.halvings};
  }

  [[nodiscard]] VOXRAY_HD VeilSum times(float share) const { return {glow * share, halvings * share}; }

  [[nodiscard]] VOXRAY_HD Veil<Real> mixed() const { return {glow * (1.F / max(halvings, 1e-30F)), halvings}; }
};

template <class Real>
VOXRAY_HD Veil<Real> veilOfSurface(const Vec3<Real>& color, const Real& passed) {
  constexpr float kLeastPassed = 0x1p-32F;
  return {color, 0.F - log2(max(passed, kLeastPassed))};
}

// The surfaces in each step of a slab, as one at the depth of the nearest.
template <class Tile>
class SlabSurfaces {
  using Real = typename Tile::Real;

 public:
  // The `first` of a slab clears what the last slab left.
  VOXRAY_STAGE void add(bool first, const Real& step, const Real& t, const Vec3<Real>& color, const Real& found) {
    VOXRAY_NO_UNROLL
    for (int n = 0; n < kSlabSteps; ++n) {
      Seen<Real>& others = steps_[n];
      if (first) others = {splat<Real>(0.F), 1.F, kInfinity, 0.F};
      const Real opacity = select(abs(step - static_cast<float>(n)) <= 0.F, found, 0.F);
      if (!Tile::some(opacity > 0.F)) continue;
      const auto nearest = (opacity > 0.F) & (t < others.depth);
      others.color = others.color * select(nearest, 1.F - opacity, 1.F) +
                     color * (opacity * select(nearest, 1.F, others.transmittance));
      others.transmittance = others.transmittance * (1.F - opacity);
      others.depth = select(nearest, t, others.depth);
    }
  }

  // Gives `take` the matter of one step, parted by its surface.
  template <class Take>
  VOXRAY_STAGE void part(int step, const Veil<Real>& matter, float start, Take take) const {
    const Seen<Real>& surface = steps_[step];
    const Real t = clamp(surface.depth, start, start + 1);
    take(Veil<Real>{matter.color, matter.halvings * (t - start)}, Stretch<Real>{start, t});
    take(veilOfSurface(surface.color * (1.F / max(1.F - surface.transmittance, 1e-30F)), surface.transmittance),
         Stretch<Real>{t, t});
    take(Veil<Real>{matter.color, matter.halvings * (start + 1 - t)}, Stretch<Real>{t, start + 1});
  }

 private:
  Seen<Real> steps_[kSlabSteps];
};

}  // namespace voxray
