// Modes that reduce a ray to one value, and then colour it.
#pragma once

#include "kernels/render/block_window.h"
#include "kernels/render/field.h"
#include "kernels/render/light.h"

namespace voxray {

template <class Tile, class Real = typename Tile::Real>
VOXRAY_HD Gathered<Real> colorOf(const LayerPlan& plan, const Real& value, const typename Tile::Mask& found) {
  const auto materialOf = [&](float v) { return Rgba<float>{plan.color.at(v), plan.opacity.at(v).x}; };
  const Rgba<Real> material = Tile::map(materialOf, found, value);
  Gathered<Real> light;
  const Float3& shown = plan.channels;
  light.absorb({material.color.x * shown.x, material.color.y * shown.y, material.color.z * shown.z},
               1.F - material.alpha);
  light.value = select(found, value, kNoValue);
  return light;
}

// The maximum of the values times `plan.sign`. The most promising slabs go first, so that the
// rest can be passed over.
template <class Field>
class Extreme {
  using Tile = typename Field::Tile;
  using Real = typename Tile::Real;
  using Mask = typename Tile::Mask;

 public:
  static VOXRAY_HD Gathered<Real> trace(const RenderPlan& plan, Rays<Tile>& rays,
                                        const BlockWindow<Tile, Field::kGeneral>& window) {
    rays.template alignToExtremes<Field::kGeneral>(plan);
    window.narrowAligned(rays, plan.corner);
    Extreme marcher(plan, rays);
    // The last sample may lie between two slabs' own.
    marcher.raise(marcher.last_, rays.hit());
    Beam<Tile>(plan, rays).walk(marcher);
    Gathered<Real> light = colorOf<Tile>(plan, marcher.best_ * plan.sign, isFinite(marcher.best_));
    light.where = marcher.where_;
    return light;
  }

  [[nodiscard]] VOXRAY_HD float rate(const Box& box) const {
    const Range range = field_.rangeIn(box);
    return range.empty() ? kNothing : min(plan_.sign > 0 ? range.high : -range.low, plan_.distinct.high);
  }

  [[nodiscard]] VOXRAY_HD Mask wants(const Real& ratings) const { return ratings > worst_; }

  [[nodiscard]] VOXRAY_HD int pick(const Real& ratings) {
    promise_ = Tile::highest(ratings);
    return promise_ > worst_ ? lowestBit(Tile::ballot(ratings >= promise_)) : -1;
  }

  VOXRAY_HD int march(float start, const Real& /*ratings*/, int /*slab*/) {
    const Mask live = (best_ < promise_) & rays_.reach(start, start + kSlabSteps);
    if (Tile::some(live)) {
      const auto peakOf = [&](int parity, const Mask& mask) {
        Real peak = -kInfinity;
        VOXRAY_UNROLL
        for (int n = parity; n < kSlabSteps; n += 2)
          peak = max(raise(clamp(Real(start + static_cast<float>(n)), first_, last_), mask), peak);
        return peak;
      };
      // By default the even samples lie on voxel planes, and interpolation between those can rise only so
      // far towards the slab's bound, if that is the bound of its values and not of the look.
      constexpr float kLargestRise = 0.25F;
      const bool bounded = plan_.adaptive && field_.isLinear() && promise_ < plan_.distinct.high;
      const Real peak = peakOf(0, live);
      const Mask close = bounded ? live & !(peak + (promise_ - peak) * kLargestRise <= best_) : live;
      if (Tile::some(close)) peakOf(1, close);
    }
    worst_ = Tile::lowest(best_);
    return 1;
  }

 private:
  VOXRAY_HD Extreme(const RenderPlan& plan, const Rays<Tile>& rays)
      : plan_(plan),
        field_(plan),
        rays_(rays),
        best_(select(rays.hit(), plan.distinct.low, kInfinity)),
        worst_(plan.distinct.low) {
    rays.endsOfExtremes(plan, first_, last_);
  }

  VOXRAY_HD Real raise(const Real& t, const Mask& mask) {
    const Real value = field_.value(rays_.at(t), mask) * plan_.sign;
    const Mask higher = mask & (value > best_);
    if constexpr (Field::kGeneral) where_ = select(higher, t, where_);
    best_ = select(higher, value, best_);
    return value;
  }

  const RenderPlan& plan_;
  Field field_;
  const Rays<Tile>& rays_;
  Real first_, last_;
  Real best_;
  Real where_ = kInfinity;
  float worst_;        // of `best_`, across the tile
  float promise_ = 0;  // the rating of the slab that was picked
};

// The maximum of the values, each dimmed by those in front of it.
template <class Field>
class Attenuated {
  using Tile = typename Field::Tile;
  using Real = typename Tile::Real;
  using Mask = typename Tile::Mask;

 public:
  static VOXRAY_HD Gathered<Real> trace(const RenderPlan& plan, Rays<Tile>& rays,
                                        const BlockWindow<Tile, Field::kGeneral>& window) {
    const Real before = dot(rays.delta, rays.delta);
    rays.template alignToExtremes<Field::kGeneral>(plan);
    const Real taken = window.narrowAligned(rays, plan.corner);
    Attenuated marcher(plan, rays, rsqrt(before / dot(rays.delta, rays.delta)) * -plan.attenuation.perStep);
    if (window.isActive()) marcher.first_ = select(taken > 0.F, rays.enter, marcher.first_);
    Beam<Tile>(plan, rays).walk(marcher);
    Gathered<Real> light =
        colorOf<Tile>(plan, marcher.best_ + plan.attenuation.low, rays.hit() & (marcher.best_ >= 0.F));
    light.where = marcher.where_;
    light.weight = marcher.dimmed_;
    return light;
  }

  [[nodiscard]] VOXRAY_HD float rate(const Box& box) const {
    // Beside gaps, even the lowest values show that a ray has met something.
    return field_.rangeIn(box).high > (field_.hasGaps() ? -kInfinity : plan_.attenuation.low) ? 0 : kNothing;
  }

  [[nodiscard]] VOXRAY_HD Mask wants(const Real& ratings) const { return ratings > kNothing; }

  [[nodiscard]] VOXRAY_HD int pick(const Real& ratings) const {
    return Tile::ballot(canRise()) != 0 ? lowestBit(Tile::ballot(wants(ratings))) : -1;
  }

  VOXRAY_HD int march(float start, const Real& /*ratings*/, int /*slab*/) {
    const Mask live = canRise() & rays_.reach(start - 1, start + kSlabSteps);
    if (!Tile::some(live)) return 1;
    Real heights[kSlabSteps];
    VOXRAY_UNROLL
    for (int n = 0; n < kSlabSteps; ++n) {
      const Real value = field_.value(rays_.at(clamp(Real(start + static_cast<float>(n)), first_, last_)), live);
      heights[n] = select(live & isFinite(value), max(value - plan_.attenuation.low, 0.F), kNoHeight);
    }
    VOXRAY_UNROLL
    for (int n = 0; n < kSlabSteps; ++n) {
      // A sample stands for half a step to each side.
      const float t = start + static_cast<float>(n);
      const Real dimming = saturate(heights[n] * plan_.attenuation.perValue) * perStep_;
      const Real seen = heights[n] * exp2(dimmed_ + dimming * (rays_.within(t) - rays_.within(t - 0.5F)));
      where_ = select(seen > max(best_, 0.F), rays_.within(t), where_);
      best_ = max(seen, best_);
      dimmed_ = dimmed_ + dimming * (rays_.within(t + 0.5F) - rays_.within(t - 0.5F));
    }
    return 1;
  }

 private:
  static constexpr float kNoHeight = -1;

  VOXRAY_HD Attenuated(const RenderPlan& plan, const Rays<Tile>& rays, const Real& perStep)
      : plan_(plan), field_(plan), rays_(rays), perStep_(perStep), best_(field_.hasGaps() ? kNoHeight : 0) {
    rays.endsOfExtremes(plan, first_, last_);
  }

  [[nodiscard]] VOXRAY_HD Mask canRise() const {
    return rays_.hit() & (exp2(dimmed_) * max(plan_.distinct.high - plan_.attenuation.low, 0.F) > best_);
  }

  const RenderPlan& plan_;
  Field field_;
  const Rays<Tile>& rays_;
  Real perStep_;
  Real first_, last_;
  Real dimmed_ = 0.F;  // the logarithm of the light that is left
  Real best_;
  Real where_ = kInfinity;
};

// The one value on a slice of no thickness.
template <class Field>
struct Section {
  using Tile = typename Field::Tile;
  using Real = typename Tile::Real;

  static VOXRAY_HD Gathered<Real> trace(const RenderPlan& plan, Rays<Tile>& rays,
                                        const BlockWindow<Tile, Field::kGeneral>& window) {
    if (window.isActive()) window.narrow(rays, Real(rays.enter), plan.corner);
    const Field field(plan);
    const Real value = field.value(rays.origin, rays.hit());
    const auto found = rays.hit() & isFinite(value);
    Gathered<Real> light = colorOf<Tile>(plan, value, found);
    if constexpr (Field::kGeneral) {
      if (plan.drawsLabels) {
        const Rgba<Real> style = styleOf<Tile>(plan.labels, labelsAt<Tile>(plan.labels, rays.origin, found));
        light.transmittance = 1.F - style.alpha;
        light.color = style.color * style.alpha;
      } else if (plan.isPainted()) {
        const Real opacity = 1.F - light.transmittance;
        light.color = field.paint(light.color * (1.F / max(opacity, 1e-20F)), rays.origin, found) * opacity;
      }
    }
    return light;
  }
};

// The mean of the values, each weighted by the length that it stands for.
template <class Field>
struct Average {
  using Tile = typename Field::Tile;
  using Real = typename Tile::Real;

  static VOXRAY_HD Gathered<Real> trace(const RenderPlan& plan, Rays<Tile>& rays,
                                        const BlockWindow<Tile, Field::kGeneral>& window) {
    constexpr float kThinnest = 1e-3F;
    const Real onTheSlice = rays.within(0.F);
    if (window.isActive()) window.narrow(rays, Real(rays.enter), plan.corner);
    const Field field(plan);
    const auto hit = rays.hit();
    const Real length = clamp(rays.leave - rays.enter, kThinnest, plan.longestRay);
    const float longest = Tile::highest(select(hit, length, 0.F));
    const Real perLength = 1.F / length;  // keeps sums of the largest floats finite
    Real sum = 0.F;
    Real covered = 0.F;
    for (int start = 0; static_cast<float>(start) < longest; start += kSlabSteps) {
      const auto live = hit & (length > static_cast<float>(start));
      if (!Tile::some(live)) continue;
      Real slabSum = 0.F;
      VOXRAY_UNROLL
      for (int n = 0; n < kSlabSteps; ++n) {
        const Real from = min(Real(static_cast<float>(start + n)), length);
        const Real steps = min(length - from, 1.F);
        const Real value = field.value(rays.at(rays.enter + from + steps * 0.5F), live);
        slabSum = slabSum + Field::unlessGap(value, value * (steps * perLength));
        covered = covered + Field::unlessGap(value, steps);
      }
      sum = sum + select(live, slabSum, 0.F);
    }
    Gathered<Real> light = colorOf<Tile>(plan, sum * (length / covered), hit & (covered > 0.F));
    light.weight = covered * plan.unitsPerStep;
    light.where = select((rays.enter <= onTheSlice) & (onTheSlice <= rays.leave), onTheSlice, kInfinity);
    return light;
  }
};

}  // namespace voxray
