// The classifiers that find surfaces between two samples: of iso-values, and of labels.
//
// Each has:
//   bool mayCross(Box)
//   Real sample(t, mask)
//   Mask crosses(a, b)
//   void cross(from, a, b, mask, take)   over one step, gives take(spot, mask) each surface in order
//   Vec3 lit(spot, mask)
#pragma once

#include "kernels/render/field.h"
#include "kernels/render/lamps.h"
#include "kernels/render/rays.h"

namespace voxray {

template <class Field>
class Levels {
 public:
  using Tile = typename Field::Tile;
  using Real = typename Tile::Real;
  using Mask = typename Tile::Mask;

  VOXRAY_HD Levels(const LayerCore& plan, const LayerPlan& whole, const Rays<Tile>& rays)
      : plan_(plan), whole_(whole), field_(plan, whole), rays_(rays), step_(rays.delta) {}

  [[nodiscard]] VOXRAY_HD bool mayCross(const Box& box) const { return mayCross(plan_, field_.rangeIn(box)); }

  static VOXRAY_HD bool mayCross(const LayerCore& plan, const Range& range) {
    bool any = false;
    VOXRAY_NO_UNROLL
    for (int n = 0; n < plan.isoCount; ++n)
      any = any || (range.low < plan.isoValues[n] && range.high >= plan.isoValues[n]);
    return any;
  }

  [[nodiscard]] VOXRAY_HD Real sample(float t, const Mask& mask) const {
    return field_.value(rays_.at(rays_.within(t)), mask);
  }

  [[nodiscard]] VOXRAY_HD Mask crosses(const Real& a, const Real& b) const {
    Mask none = !straddle(a, b, plan_.isoValues[0]);
    VOXRAY_NO_UNROLL
    for (int n = 1; n < plan_.isoCount; ++n) none = none & !straddle(a, b, plan_.isoValues[n]);
    return !none;
  }

  template <class Take>
  VOXRAY_HD void cross(const Real& from, const Real& a, const Real& b, const Mask& mask, Take take) const {
    VOXRAY_NO_UNROLL
    for (int n = 0; n < plan_.isoCount; ++n) {
      const int falling = plan_.isoCount - 1 - n;
      const Real level = select(a < b, plan_.isoValues[n], plan_.isoValues[falling]);
      const Mask crossed = mask & straddle(a, b, level);
      if (!Tile::some(crossed)) continue;
      const Real t = rays_.within(from) +
                     (rays_.within(from + 1.F) - rays_.within(from)) * select(crossed, (a - level) / (a - b), 0.F);
      const auto materialOf = [&](int index) {
        const Float4 own = whole_.isoMaterials[index];
        return Rgba<Real>{cast<Real>(own.xyz), own.w};
      };
      const Rgba<Real> material =
          select(crossed, select(a < b, materialOf(n), materialOf(falling)), Rgba<Real>{splat<Real>(0.F), 0.F});
      take(spotAt(t, level, material, crossed), crossed);
    }
  }

  [[nodiscard]] VOXRAY_STAGE Vec3<Real> lit(const Spot<Real>& spot, const Mask& mask) const {
    return litColorOf<Field::kLamps, Tile>(spot, plan_.lighting, whole_.lamps, step_, rays_.at(spot.t), mask);
  }

 private:
  static VOXRAY_HD Mask straddle(const Real& a, const Real& b, const Real& level) {
    const Real low = min(a, b), high = max(a, b);
    return (low < level) & (high >= level) & isFinite(a - b);
  }

  [[nodiscard]] VOXRAY_STAGE Spot<Real> spotAt(const Real& t, const Real& level, Rgba<Real> material,
                                               const Mask& crossed) const {
    const Vec3<Real> p = rays_.at(t);
    if constexpr (Field::kGeneral) {
      if (plan_.isPainted()) material.color = field_.paint(material.color, p, crossed);
    }
    return {t, material, {plan_.lighting, field_.gradient(field_.probe(p, crossed, level), crossed), step_}};
  }

  const LayerCore& plan_;
  const LayerPlan& whole_;
  Field field_;
  const Rays<Tile>& rays_;
  Vec3<Real> step_;  // of the length that the lighting expects
};

// A ray meets a label's surface as it goes in. Where it enters the layer within a label, that is capped.
// Only lights beside the headlight need a cap's normal.
template <class Tile, bool kNormals = false>
class LabelSurfaces {
  using Real = typename Tile::Real;
  using Mask = typename Tile::Mask;
  using Texels = typename Tile::Texels;

 public:
  VOXRAY_HD LabelSurfaces(const LayerPlan& plan, const Rays<Tile>& rays, const Mask& capped)
      : plan_(plan), rays_(rays), capped_(capped) {}

  static VOXRAY_HD bool mayCross(const LayerPlan& plan, const Box& box, bool cut) {
    const Range labels = plan.labels.rangeIn(box);
    return (cut || labels.high > labels.low) && labels.high >= 0;
  }

  [[nodiscard]] VOXRAY_HD Real sample(float t, const Mask& mask) const {
    return labelsAt<Tile>(plan_.labels, rays_.at(rays_.within(t)), mask & !(capped_ & (rays_.enter >= t)));
  }

  static VOXRAY_HD Mask crosses(const Real& a, const Real& b) { return (b >= 0.F) & (abs(a - b) > 0.F); }

  template <class Take>
  VOXRAY_HD void cross(const Real& from, const Real& /*a*/, const Real& b, const Mask& crossed, Take take) const {
    const auto [t, cap] = entry(rays_.within(from), rays_.within(from + 1.F), b, crossed);
    const auto gradientAt = [&](float label, float x, float y, float z) {
      return Rgba<float>{labelGradient<Texels>(plan_.labels, label, {x, y, z}), 0};
    };
    const Vec3<Real> p = rays_.at(t);
    const Mask shaped = crossed & !cap;
    Surface<Real> surface(plan_.lighting, Tile::map(gradientAt, shaped, b, p.x, p.y, p.z).color, rays_.delta);
    constexpr float kFacingOfCaps = 0.7F;  // bright, and just short of a highlight
    surface.facing = select(cap, kFacingOfCaps, surface.facing);
    if constexpr (kNormals) {
      const auto normalAt = [&](float x, float y, float z) { return Rgba<float>{plan_.cuts.normalNear({x, y, z}), 0}; };
      if (Tile::some(cap)) {
        const Surface<Real> face(plan_.lighting, Tile::map(normalAt, cap, p.x, p.y, p.z).color, rays_.delta);
        surface.normal = surface.normal + face.normal;
      }
    }
    take(Spot<Real>{t, styleOf<Tile>(plan_.labels, select(crossed, b, kNoLabel)), surface}, crossed);
  }

  [[nodiscard]] VOXRAY_STAGE Vec3<Real> lit(const Spot<Real>& spot, const Mask& mask) const {
    return litColorOf<kNormals, Tile>(spot, plan_.lighting, plan_.lamps, rays_.delta, rays_.at(spot.t), mask);
  }

 private:
  struct Entry {
    Real t;
    Mask cap;
  };

  // By halving, to a point that is just inside the label.
  [[nodiscard]] VOXRAY_STAGE Entry entry(const Real& from, const Real& to, const Real& label, const Mask& mask) const {
    constexpr int kHalvings = 5;
    const Mask atTheFace = mask & capped_ & (from <= rays_.enter);
    const Mask cap = atTheFace & (abs(labelsAt<Tile>(plan_.labels, rays_.at(from), atTheFace) - label) <= 0.F);
    Real outside = from;
    Real inside = select(cap, from, to);
    VOXRAY_NO_UNROLL
    for (int n = 0; n < kHalvings; ++n) {
      const Real middle = (outside + inside) * 0.5F;
      const Mask within = abs(labelsAt<Tile>(plan_.labels, rays_.at(middle), mask & !cap) - label) <= 0.F;
      inside = select(within, middle, inside);
      outside = select(within, outside, middle);
    }
    return {inside, cap};
  }

  const LayerPlan& plan_;
  const Rays<Tile>& rays_;
  Mask capped_;
};

// Gives take(step, t, colour, opacity) the surfaces in some steps. A surface is costly, so each ray
// goes to its own next one, and all look at theirs together.
template <class Tile, int kSteps, class Surfaces, class Take>
VOXRAY_HD void crossSteps(const Surfaces& surfaces, float start, const typename Tile::Mask& mask, Take take) {
  using Real = typename Tile::Real;
  Real samples[kSteps + 1];
  VOXRAY_UNROLL
  for (int n = 0; n <= kSteps; ++n) samples[n] = surfaces.sample(start + static_cast<float>(n), mask);
  Real lowest = kInfinity;
  Real highest = -kInfinity;
  VOXRAY_UNROLL
  for (const Real& sample : samples) {
    lowest = min(sample, lowest);
    highest = max(sample, highest);
  }
  if (!Tile::some(mask & surfaces.crosses(lowest, highest))) return;
  // The steps that have a surface, as the bits of a float. The first step has the highest.
  static_assert(kSteps <= std::numeric_limits<float>::digits);
  const auto bitOf = [](int step) { return static_cast<float>(1 << (kSteps - 1 - step)); };
  Real due = 0.F;
  VOXRAY_UNROLL
  for (int n = 0; n < kSteps; ++n)
    due = due + select(mask & surfaces.crosses(samples[n], samples[n + 1]), bitOf(n), 0.F);
  while (Tile::some(due > 0.F)) {
    Real step = 0.F, bit = 0.F, a = 0.F, b = 0.F;
    VOXRAY_UNROLL
    for (int n = kSteps - 1; n >= 0; --n) {
      const auto soon = due >= bitOf(n);
      step = select(soon, static_cast<float>(n), step);
      bit = select(soon, bitOf(n), bit);
      a = select(soon, samples[n], a);
      b = select(soon, samples[n + 1], b);
    }
    due = due - bit;
    surfaces.cross(step + start, a, b, bit > 0.F, [&](const Spot<Real>& spot, const typename Tile::Mask& met) {
      due = select(spot.material.alpha < 1.F, due, 0.F);
      take(step, spot.t, surfaces.lit(spot, met), spot.material.alpha);
    });
  }
}

}  // namespace voxray
