// The classifier of a composite layer: from values to lit, glowing matter. A slab's rating is its
// roughness (see strides.h). Where the transfer function has a peak that samples could jump over, it
// is integrated over each step.
#pragma once

#include "kernels/render/field.h"
#include "kernels/render/lamps.h"
#include "kernels/render/strides.h"

namespace voxray {

template <class Tile, class Real>
VOXRAY_STAGE Rgba<Real> fromControlPoints(const LayerCore& plan, const Real& value, const typename Tile::Mask& mask) {
  const auto classify = [&](float v) {
    const float clear = 1 - plan.opacity.at(v).x;
    return Rgba<float>{plan.color.at(v), clear > 0 ? -log2(clear) : plan.materials.solid};
  };
  return Tile::map(classify, mask, value);
}

// The colour, and as alpha the extinction.
template <class Field, class Real>
VOXRAY_HD Rgba<Real> materialAt(const LayerCore& plan, const Real& value, const typename Field::Mask& mask) {
  using Tile = typename Field::Tile;
  return Field::kGeneral && !plan.materials.resolved ? fromControlPoints<Tile>(plan, value, mask)
                                                     : plan.materials.at<Tile>(value);
}

template <class Tile, class Real>
VOXRAY_HD Real fadedByGradient(const LayerCore& plan, const Real& extinction, const Surface<Real>& surface,
                               const typename Tile::Mask& mask) {
  const auto factorAt = [&](float magnitude) { return plan.gradientOpacity.at(magnitude).x; };
  const Real factor = Tile::map(factorAt, mask & (extinction > 0.F), surface.magnitude(plan.lighting));
  return select(factor < 1.F, 0.F - log2(1.F - factor + exp2(0.F - extinction) * factor), extinction);
}

template <class Field, bool kGradients, bool kIntegrals, bool kMixed = false>
class Matter {
 public:
  using Tile = typename Field::Tile;
  using Real = typename Tile::Real;
  using Mask = typename Tile::Mask;
  static constexpr bool kGeneral = Field::kGeneral;

  VOXRAY_HD Matter(const LayerCore& plan, const LayerPlan& whole, const Rays<Tile>& rays)
      : plan_(plan), lamps_(whole.lamps), field_(plan, whole), rays_(rays) {}

  [[nodiscard]] VOXRAY_HD float rate(const Box& box) const { return rate(field_.rangeIn(box), false); }

  // `cut` says that the layer may end among these values.
  [[nodiscard]] VOXRAY_HD float rate(const Range& range, bool cut) const {
    if (range.empty()) return kNothing;
    const Materials::Bounds bounds = plan_.materials.over(range);
    if (!bounds.visible) return kNothing;
    if (!plan_.adaptive) return Strides::kOneStepAtATime;
    // Light changes with the gradient too. A gap takes it all away, and paint can change it all.
    const bool anything = cut || field_.hasGaps() || (kGeneral && plan_.isPainted());
    const float share = anything ? 1 : range.high > range.low ? plan_.gradientRoughness : 0;
    const float roughness = (bounds.variation + bounds.extinction * share) * plan_.unitsPerStep;
    const bool jumps = (bounds.peaked || plan_.alongAxis) && roughness > Materials::kFaintestPeak;
    if (kIntegrals && jumps && plan_.integrates()) return Strides::kIntegrated;
    // A coarse grid changes little over the steps of a fine one.
    return min(kMixed && !anything && !plan_.nearest ? roughness * plan_.fineness : roughness, Strides::kRoughest);
  }

  // Gives `take` the number, the veil and the stretch of each sample, unless none can be seen.
  template <class Take>
  VOXRAY_STAGE void veil(const RunPlace& place, const Mask& open, Take take) const {
    const Run run(rays_, place);
    Mask live = open & run.holdsSamples();
    if (!Tile::some(live)) return;
    Found found;
    if (kIntegrals && place.integrating && (!kMixed || plan_.integrates())) {
      // What its early returns leave unset would hold a GPU's registers all through the march.
      if constexpr (std::is_same_v<Real, float>) found = {};
      if (!integrate(run, found, live)) return;
    } else {
      if (!probe(run, found, live, place.jitter)) return;
      if (!classify(found, live)) return;
    }
    if constexpr (kGeneral) {
      if (plan_.isPainted()) paint(run, found, live);
    }
    if (kGradients && (!kMixed || plan_.method == Method::CompositeWithGradients)) shade(run, found, live, place);

    const Real units = select(live, place.stride * plan_.unitsPerStep, 0.F);
    VOXRAY_UNROLL
    for (int n = 0; n < kRun; ++n) {
      take(n, Veil<Real>{found.materials[n].color, found.materials[n].alpha * run.length(n) * units},
           Stretch<Real>{run.from + static_cast<float>(n) * place.stride,
                         run.from + (run.length(n) + static_cast<float>(n)) * place.stride});
    }
  }

 private:
  using Run = voxray::Run<Tile, kMixed>;

  struct Found {
    typename Field::Probe probes[kRun];
    Rgba<Real> materials[kRun];
  };

  // These find the run's materials, and return false if it has none that can be seen.
  VOXRAY_HD bool probe(const Run& run, Found& found, Mask& live, float jitter) const {
    field_.fetching([&](const auto& field) {
      VOXRAY_UNROLL
      for (int n = 0; n < kRun; ++n)
        found.probes[n] = field.probe(run.at(n, n % 2 == 0 ? 0.5F + jitter : 0.5F - jitter), live);
    });
    Real peak = -kInfinity;
    VOXRAY_UNROLL
    for (int n = 0; n < kRun; ++n) peak = max(found.probes[n].value, peak);
    live = live & (peak > plan_.materials.clearUpTo);
    return Tile::some(live);
  }

  VOXRAY_HD bool classify(Found& found, Mask& live) const {
    VOXRAY_UNROLL
    for (int n = 0; n < kRun; ++n) {
      found.materials[n] = materialAt<Field>(plan_, found.probes[n].value, live);
      found.materials[n].alpha = Field::unlessGap(found.probes[n].value, found.materials[n].alpha);
    }
    return keepVisible(found, live);
  }

  VOXRAY_HD bool integrate(const Run& run, Found& found, Mask& live) const {
    Real ends[kRun + 1];
    Real peak = ends[0] = field_.value(run.at(0, 0), live);
    VOXRAY_UNROLL
    for (int n = 0; n < kRun; ++n) {
      ends[n + 1] = field_.value(run.at(n, 1), live);
      peak = max(ends[n + 1], Field::orElse(peak, -kInfinity));
    }
    live = live & (peak > plan_.materials.clearUpTo);
    if (!Tile::some(live)) return false;

    Real middles[kRun];
    Real lowest = 0.F;
    VOXRAY_UNROLL
    for (int n = 0; n < kRun; ++n) {
      // Beside a gap, the middle of a step says whether it has matter, and stands in for an end that has none.
      middles[n] = field_.hasGaps() ? field_.value(run.at(n, 0.5F), live) : (ends[n] + ends[n + 1]) * 0.5F;
      found.materials[n] =
          plan_.materials.between<Tile>(Field::orElse(ends[n], middles[n]), Field::orElse(ends[n + 1], middles[n]));
      lowest = min(found.materials[n].alpha, lowest);
    }
    if (Tile::some(live & (lowest < 0.F))) {
      VOXRAY_UNROLL
      for (int n = 0; n < kRun; ++n) {
        const Mask unknown = live & (found.materials[n].alpha < 0.F);
        found.materials[n] = select(unknown, materialAt<Field>(plan_, middles[n], unknown), found.materials[n]);
      }
    }
    if (!keepVisible(found, live)) return false;
    field_.fetching([&](const auto& field) {
      VOXRAY_UNROLL
      for (int n = 0; n < kRun; ++n) found.probes[n] = field.probe(run.at(n, 0.5F), live, middles[n]);
    });
    VOXRAY_UNROLL
    for (int n = 0; n < kRun; ++n) found.materials[n].alpha = Field::unlessGap(middles[n], found.materials[n].alpha);
    return true;
  }

  static VOXRAY_HD bool keepVisible(const Found& found, Mask& live) {
    Real densest = 0.F;
    VOXRAY_UNROLL
    for (int n = 0; n < kRun; ++n) densest = max(found.materials[n].alpha, densest);
    live = live & (densest > 0.F);
    return Tile::some(live);
  }

  VOXRAY_HD void paint(const Run& run, Found& found, const Mask& live) const {
    VOXRAY_UNROLL
    for (int n = 0; n < kRun; ++n) {
      const Mask visible = live & (found.materials[n].alpha * run.length(n) > 0.F);
      if (Tile::some(visible))
        found.materials[n].color = field_.paint(found.materials[n].color, run.at(n, 0.5F), visible);
    }
  }

  VOXRAY_HD void shade(const Run& run, Found& found, const Mask& live, const RunPlace& place) const {
    Surface<Real> surfaces[kRun];
    field_.fetching([&]<class Chosen>(const Chosen& field) {
      VOXRAY_UNROLL
      for (int n = 0; n < kRun; ++n) {
        const Mask visible = live & (found.materials[n].alpha * run.length(n) > 0.F);
        if (!Chosen::kBaked && !Tile::some(visible)) continue;
        surfaces[n] = {plan_.lighting, field.gradient(found.probes[n], visible), rays_.delta};
      }
    });
    if (plan_.hasGradientOpacity) {
      VOXRAY_UNROLL
      for (int n = 0; n < kRun; ++n)
        found.materials[n].alpha = fadedByGradient<Tile>(plan_, found.materials[n].alpha, surfaces[n], live);
    }
    if (Field::kLamps && lamps_.on) return lightByLamps(run, surfaces, found, live, place.stride * plan_.unitsPerStep);
    VOXRAY_UNROLL
    for (int n = 0; n < kRun; ++n) found.materials[n].color = surfaces[n].lit(plan_.lighting, found.materials[n].color);
  }

  // Shadows are coarser than a run, so it looks them up once, where most of its light comes from.
  VOXRAY_HD void lightByLamps(const Run& run, const Surface<Real> (&surfaces)[kRun], Found& found, const Mask& live,
                              float units) const {
    Real left = 1.F;
    Real total = 1e-30F;
    Real along = 0.F;
    Vec3<Real> normal = splat<Real>(0.F);
    VOXRAY_UNROLL
    for (int n = 0; n < kRun; ++n) {
      const Real share = left * saturate(found.materials[n].alpha * run.length(n) * (units * kLn2));
      left = left - share;
      total = total + share;
      along = along + share * (static_cast<float>(n) + 0.5F);
      normal = normal + surfaces[n].normal * share;
    }
    const Real mean = 1.F / total;
    Lamplight<Tile>(plan_.lighting, lamps_, rays_.delta, run.start + run.pace * (along * mean), normal * mean)
        .light(surfaces, found.materials, live);
  }

  const LayerCore& plan_;
  const Lamps& lamps_;
  Field field_;
  const Rays<Tile>& rays_;
};

}  // namespace voxray
