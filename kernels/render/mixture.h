// Several layers as one medium: at each sample their extinctions add, and so does their glow.
//
// A slab's rating also says, in its lowest bits, which layers have anything there, and which of those are
// rough. Only the first are sampled. Where one layer needs short strides, a calm one takes one sample for the run.
#pragma once

#include "kernels/render/matter.h"
#include "kernels/render/surfaces.h"

namespace voxray {

template <class TileType, Mixing kMixing>
class Mixture {
 public:
  using Tile = TileType;
  using Real = typename Tile::Real;
  using Mask = typename Tile::Mask;
  static constexpr bool kGeneral = kMixing == Mixing::Any;
  static constexpr bool kExtended = kMixing != Mixing::Plain;

  static constexpr uint32_t kLayerBits = (1U << kMaxLayers) - 1;

  // A GPU cannot index its registers. These arrays are kept out of this object, which then fits in them.
  struct Notes {
    Stretch<Real> spans[kMaxLayers];  // where the rays are inside each layer
    Seen<Real> surfaces[kRun];        // in each sample of a run, with the depth in steps
  };

  // Keeps the rays to where they meet any layer, and aligns them.
  VOXRAY_HD Mixture(const FramePlan& plan, const LayerCore* cores, Rays<Tile>& rays, Notes& notes)
      : plan_(plan), cores_(cores), rays_(rays), notes_(notes) {
    Real first = kLargestFloat;
    Real last = -1.F;
    VOXRAY_NO_UNROLL
    for (int n = 0; n < plan.layerCount; ++n) {
      Rays<Tile> own = rays.in(core(n).fromRays);
      own.keepInside(plan.layers[n].cuts);
      first = min(select(own.hit(), own.enter, kLargestFloat), first);
      last = max(select(own.hit(), own.leave, -1.F), last);
      notes.spans[n] = {own.enter, own.leave};
    }
    rays.enter = first;
    rays.leave = last;
    rays.alignToEntry();
    shift_ = first - rays.enter;
  }

  [[nodiscard]] VOXRAY_HD float rate(const Box& box, float calm) const {
    float sum = 1e-20F;  // a GPU takes a subnormal number for zero, and would lose its bits
    float highest = 0;
    uint32_t present = 0;
    VOXRAY_NO_UNROLL
    for (int n = 0; n < plan_.layerCount; ++n) {
      const float rating = rate(core(n), plan_.layers[n], core(n).fromRays.around(box));
      if (!(rating > kNothing)) continue;
      sum += max(rating, 0.F);
      highest = max(rating, highest);
      present |= (kGeneral || rating <= calm ? 1U : 1U | kRough) << n;
    }
    if (present == 0) return kNothing;
    const float rating = highest > Strides::kRoughest ? highest : min(sum, 0.99F * Strides::kRoughest);
    return floatOf((bitsOf(rating) & ~kLayerBits) | present);
  }

  // Chooses the layers of the next run, which covers these slabs or a part of the first.
  VOXRAY_HD void keepTo(const Real& ratings, int slab, int slabs) {
    present_ = bitsOf(Tile::at(ratings, slab));
    VOXRAY_NO_UNROLL
    for (int n = 1; n < slabs; ++n) present_ |= bitsOf(Tile::at(ratings, slab + n));
    present_ &= kLayerBits;
  }

  template <class Take>
  VOXRAY_STAGE void veil(const RunPlace& place, const Mask& open, Take take) {
    const Mask live = open & rays_.reach(place.start, place.start + kRun * place.stride);
    if (!Tile::some(live)) return;
    Veil<Real> sums[kRun];
    VOXRAY_UNROLL
    for (Veil<Real>& sum : sums) sum = {splat<Real>(0.F), 0.F};
    surfaced_ = veiled_ = false;
    VOXRAY_NO_UNROLL
    for (uint32_t rest = present_ & (kGeneral ? kLayerBits : kRough - 1); rest != 0; rest &= rest - 1)
      add(lowestBit(rest), place, live, sums);
    if (!veiled_ && !surfaced_) return;
    VOXRAY_UNROLL
    for (int n = 0; n < kRun; ++n) {
      const Veil<Real> mixed{sums[n].color * (1.F / max(sums[n].halvings, 1e-30F)), sums[n].halvings};
      const float start = place.start + static_cast<float>(n) * place.stride;
      if (kExtended && surfaced_) {
        partAt(notes_.surfaces[n], mixed, start, [&](const auto&... part) { take(n, part...); });
      } else {
        take(n, mixed, Stretch<Real>{start, start + place.stride});
      }
    }
  }

  [[nodiscard]] VOXRAY_HD const Real& firstSurface() const { return firstSurface_; }

 private:
  // Beside more layers than this leaves bits for, all count as rough.
  static constexpr uint32_t kRough = 1U << MixturePlan::kMostLayers;

  using Plain = Field<Tile, kGeneral ? Source::Any : Source::Voxels>;

  VOXRAY_HD void join(Veil<Real>& sum, const Veil<Real>& veil) {
    veiled_ = true;
    sum = {sum.color + veil.color * veil.halvings, sum.halvings + veil.halvings};
  }

  // One step of matter, with a surface in it.
  template <class Take>
  static VOXRAY_STAGE void partAt(const Seen<Real>& surface, const Veil<Real>& matter, float start, Take take) {
    constexpr float kLeastPassed = 0x1p-32F;
    const Real t = clamp(surface.depth, start, start + 1);
    take(Veil<Real>{matter.color, matter.halvings * (t - start)}, Stretch<Real>{start, t});
    take(Veil<Real>{surface.color * (1.F / max(1.F - surface.transmittance, 1e-30F)),
                    0.F - log2(max(surface.transmittance, kLeastPassed))},
         Stretch<Real>{t, t});
    take(Veil<Real>{matter.color, matter.halvings * (start + 1 - t)}, Stretch<Real>{t, start + 1});
  }

  [[nodiscard]] VOXRAY_HD const LayerCore& core(int index) const {
    return kGeneral ? plan_.layers[index] : cores_[index];
  }

  [[nodiscard]] VOXRAY_HD float rate(const LayerCore& layer, const LayerPlan& whole, const Box& box) const {
    // A ray along a face counts as inside.
    constexpr float kOnTheFace = 0.01F;
    const Cuts::Kept kept = whole.cuts.keep({box.low - splat(kOnTheFace), box.high + splat(kOnTheFace)});
    if (kept == Cuts::Kept::Nothing) return kNothing;
    const bool cut = kept == Cuts::Kept::Part;
    if (!kExtended || layer.composites())
      return Matter<Plain, false, kExtended, true>(layer, whole, rays_).rate(box, cut);
    const bool crosses = layer.drawsLabels ? LabelSurfaces<Tile>::mayCross(whole, box, cut)
                                           : Levels<Plain>(layer, whole, rays_).mayCross(box);
    return crosses ? Strides::kOneStepAtATime : kNothing;
  }

  VOXRAY_HD void add(int index, const RunPlace& place, const Mask& open, Veil<Real> (&sums)[kRun]) {
    const LayerCore& layer = core(index);
    const LayerPlan& whole = plan_.layers[index];
    const Stretch<Real> span = notes_.spans[index];
    Rays<Tile> rays = rays_.in(layer.fromRays);
    rays.enter = span.from - shift_;
    rays.leave = span.to - shift_;
    if (kExtended && !layer.composites()) {
      const Mask live = open & rays.hit() & rays.reach(place.start, place.start + kRun);
      if (!Tile::some(live)) return;
      if (layer.drawsLabels) return addSurfaces(LabelSurfaces<Tile>(whole, rays, span.from > 0.F), place, live);
      return addSurfaces(Levels<Plain>(layer, whole, rays), place, live);
    }
    if constexpr (!kGeneral) {
      if (place.stride <= 2 && (present_ & kRough << index) == 0) {
        const RunPlace once{place.start, kRun * place.stride, Strides::jitter(place.start, kRun, 0), false};
        return addMatter<1>(layer, whole, rays, once, open,
                            [&](int /*sample*/, const Veil<Real>& veil, const Stretch<Real>& /*stretch*/) {
                              VOXRAY_UNROLL
                              for (Veil<Real>& sum : sums) join(sum, {veil.color, veil.halvings * (1.F / kRun)});
                            });
      }
    }
    addMatter<kRun>(layer, whole, rays, place, open,
                    [&](int n, const Veil<Real>& veil, const Stretch<Real>& /*stretch*/) { join(sums[n], veil); });
  }

  template <int kCount, class Take>
  static VOXRAY_HD void addMatter(const LayerCore& layer, const LayerPlan& whole, const Rays<Tile>& rays,
                                  const RunPlace& place, const Mask& open, Take take) {
    const auto from = [&]<class Sampler, bool kGradients>() {
      Matter<Sampler, kGradients, kExtended && kCount == kRun, true, kCount>(layer, whole, rays)
          .veil(place, open, take);
    };
    if constexpr (Tile::kBakes) {
      if (layer.source == Source::BakedGradients)
        return from.template operator()<Field<Tile, Source::BakedGradients>, true>();
      if (layer.source == Source::VoxelsAndBakedGradients)
        return from.template operator()<Field<Tile, Source::VoxelsAndBakedGradients>, true>();
    }
    if (layer.method == Method::Composite) return from.template operator()<Plain, false>();
    from.template operator()<Plain, true>();
  }

  // Their slabs are marched one step at a time.
  template <class Surfaces>
  VOXRAY_STAGE void addSurfaces(const Surfaces& surfaces, const RunPlace& place, const Mask& live) {
    crossSteps<Tile, kRun>(surfaces, place.start, live,
                           [&](const Real& step, const Real& t, const Vec3<Real>& color, const Real& found) {
                             VOXRAY_NO_UNROLL
                             for (int n = 0; n < kRun; ++n) {
                               Seen<Real>& others = notes_.surfaces[n];
                               if (!surfaced_) others = {splat<Real>(0.F), 1.F, kInfinity, 0.F};
                               const Real opacity = select(abs(step - static_cast<float>(n)) <= 0.F, found, 0.F);
                               if (!Tile::some(opacity > 0.F)) continue;
                               const Mask nearest = (opacity > 0.F) & (t < others.depth);
                               others.color = others.color * select(nearest, 1.F - opacity, 1.F) +
                                              color * (opacity * select(nearest, 1.F, others.transmittance));
                               others.transmittance = others.transmittance * (1.F - opacity);
                               others.depth = select(nearest, t, others.depth);
                             }
                             surfaced_ = true;
                             firstSurface_ = min(select(found > 0.F, t, kInfinity), firstSurface_);
                           });
  }

  const FramePlan& plan_;
  const LayerCore* cores_;
  const Rays<Tile>& rays_;
  Notes& notes_;
  Real shift_;                              // by which aligning has moved the rays' origins
  bool veiled_ = false, surfaced_ = false;  // whether this run has met matter, and surfaces
  uint32_t present_ = 0;
  Real firstSurface_ = kInfinity;
};

}  // namespace voxray
