// Several layers as one medium: at each sample their extinctions add, and so does their glow.
//
// A slab's rating also says, in its lowest bits, which layers have anything there. Only those are sampled.
#pragma once

#include "kernels/render/matter.h"
#include "kernels/render/surfaces.h"

namespace voxray {

template <class TileType, bool kAnyLayer>
class Mixture {
 public:
  using Tile = TileType;
  using Real = typename Tile::Real;
  using Mask = typename Tile::Mask;
  static constexpr bool kGeneral = kAnyLayer;
  static constexpr uint32_t kLayerBits = (1U << kMaxLayers) - 1;

  // Where the rays are inside one layer. An array of these cannot be in a GPU's registers, so it is kept
  // out of this object, which then can.
  struct Span {
    Real enter, leave;
  };

  // Keeps the rays to where they meet any layer, and aligns them.
  VOXRAY_HD Mixture(const RenderPlan& plan, Rays<Tile>& rays, Span (&spans)[kMaxLayers])
      : plan_(plan), rays_(rays), spans_(spans) {
    Real first = kLargestFloat;
    Real last = -1.F;
    VOXRAY_NO_UNROLL
    for (int n = 0; n < plan.layerCount; ++n) {
      Rays<Tile> own = rays.in(plan.layers[n].fromRays);
      own.keepInside(plan.layers[n].cuts);
      first = min(select(own.hit(), own.enter, kLargestFloat), first);
      last = max(select(own.hit(), own.leave, -1.F), last);
      spans_[n] = {own.enter, own.leave};
    }
    rays.enter = first;
    rays.leave = last;
    rays.alignToEntry();
    shift_ = first - rays.enter;
  }

  [[nodiscard]] VOXRAY_HD float rate(const Box& box) const {
    float sum = 1e-20F;  // a GPU takes a subnormal number for zero, and would lose its bits
    float highest = 0;
    uint32_t present = 0;
    VOXRAY_NO_UNROLL
    for (int n = 0; n < plan_.layerCount; ++n) {
      const float rating = rate(plan_.layers[n], plan_.layers[n].fromRays.around(box));
      if (!(rating > kNothing)) continue;
      sum += max(rating, 0.F);
      highest = max(rating, highest);
      present |= 1U << n;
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
    surface_ = kInfinity;
    VOXRAY_NO_UNROLL
    for (uint32_t rest = present_; rest != 0; rest &= rest - 1) add(lowestBit(rest), place, live, sums);
    VOXRAY_UNROLL
    for (int n = 0; n < kRun; ++n) {
      take(n, Veil<Real>{sums[n].color * (1.F / max(sums[n].halvings, 1e-30F)), sums[n].halvings},
           Real(place.start + static_cast<float>(n) * place.stride));
    }
  }

  // The last run's first surface, if that is within a sample.
  [[nodiscard]] VOXRAY_HD Real surfaceOr(const Real& other, const Real& start, float stride) const {
    return select((surface_ >= start) & (surface_ <= start + stride), surface_, other);
  }

 private:
  using Plain = Field<Tile, kGeneral ? Source::Any : Source::Voxels>;

  static VOXRAY_HD void join(Veil<Real>& sum, const Veil<Real>& veil) {
    sum = {sum.color + veil.color * veil.halvings, sum.halvings + veil.halvings};
  }

  [[nodiscard]] VOXRAY_HD float rate(const LayerPlan& layer, const Box& box) const {
    // A ray along a face counts as inside.
    constexpr float kOnTheFace = 0.01F;
    const Cuts::Kept kept = layer.cuts.keep({box.low - splat(kOnTheFace), box.high + splat(kOnTheFace)});
    if (kept == Cuts::Kept::Nothing) return kNothing;
    const bool cut = kept == Cuts::Kept::Part;
    if (!kGeneral || layer.composites()) return Matter<Plain, false, kGeneral>(layer, rays_).rate(box, cut);
    const bool crosses =
        layer.drawsLabels ? LabelSurfaces<Tile>::mayCross(layer, box, cut) : Levels<Plain>(layer, rays_).mayCross(box);
    return crosses ? Strides::kOneStepAtATime : kNothing;
  }

  VOXRAY_HD void add(int index, const RunPlace& place, const Mask& open, Veil<Real> (&sums)[kRun]) {
    const LayerPlan& layer = plan_.layers[index];
    const Span span = spans_[index];
    Rays<Tile> rays = rays_.in(layer.fromRays);
    rays.enter = span.enter - shift_;
    rays.leave = span.leave - shift_;
    const Mask live = open & rays.hit() & rays.reach(place.start, place.start + kRun * place.stride);
    if (!Tile::some(live)) return;

    const auto take = [&](int n, const Veil<Real>& veil, const Real& /*start*/) { join(sums[n], veil); };
    if constexpr (kGeneral) {
      if (layer.drawsLabels) return addSurfaces(LabelSurfaces<Tile>(layer, rays, span.enter > 0.F), place, live, sums);
      if (layer.method == Method::Iso) return addSurfaces(Levels<Plain>(layer, rays), place, live, sums);
    }
    if constexpr (Tile::kBakes) {
      if (layer.source == Source::BakedGradients)
        return Matter<Field<Tile, Source::BakedGradients>, true, kGeneral, true>(layer, rays).veil(place, live, take);
      if (layer.source == Source::VoxelsAndBakedGradients)
        return Matter<Field<Tile, Source::VoxelsAndBakedGradients>, true, kGeneral, true>(layer, rays)
            .veil(place, live, take);
    }
    if (layer.method == Method::Composite)
      return Matter<Plain, false, kGeneral, true>(layer, rays).veil(place, live, take);
    Matter<Plain, true, kGeneral, true>(layer, rays).veil(place, live, take);
  }

  // Their slabs are marched one step at a time.
  template <class Surfaces>
  VOXRAY_STAGE void addSurfaces(const Surfaces& surfaces, const RunPlace& place, const Mask& live,
                                Veil<Real> (&sums)[kRun]) {
    crossSteps<kRun>(surfaces, place.start, live,
                     [&](int step, const Real& t, const Vec3<Real>& color, const Real& opacity) {
                       constexpr float kLeastPassed = 0x1p-32F;
                       const Veil<Real> veil{color, 0.F - log2(max(1.F - opacity, kLeastPassed))};
                       surface_ = min(select(opacity > 0.F, t, kInfinity), surface_);
                       VOXRAY_UNROLL
                       for (int n = 0; n < kRun; ++n) {
                         if (n == step) join(sums[n], veil);
                       }
                     });
  }

  const RenderPlan& plan_;
  const Rays<Tile>& rays_;
  Span* spans_;
  Real shift_;  // by which aligning has moved the rays' origins
  Real surface_ = kInfinity;
  uint32_t present_ = 0;
};

}  // namespace voxray
