// The layers of a mixture, by number: each one's own rays, and the classifier that suits it.
#pragma once

#include "kernels/render/block_window.h"
#include "kernels/render/matter.h"
#include "kernels/render/surfaces.h"

namespace voxray {

// Only its fetches are compiled for each source. A GPU slows by half once the code that it keeps
// running outgrows about 2,000 instructions, so the layers must share the rest.
template <class Tile, Source kPlain, bool kLamps>
class MixedField : public Field<Tile, kPlain, kLamps> {
 public:
  VOXRAY_HD MixedField(const LayerCore& plan, const LayerPlan& whole)
      : Field<Tile, kPlain, kLamps>(plan, whole), plan_(plan), whole_(whole) {}

  template <class Use>
  VOXRAY_HD void fetching(Use use) const {
    if constexpr (Tile::kBakes) {
      if (plan_.source == Source::BakedGradients) return use(Field<Tile, Source::BakedGradients>(plan_, whole_));
      if (plan_.source == Source::VoxelsAndBakedGradients)
        return use(Field<Tile, Source::VoxelsAndBakedGradients>(plan_, whole_));
    }
    use(*this);
  }

 private:
  const LayerCore& plan_;
  const LayerPlan& whole_;
};

template <class Tile, Repertoire kRepertoire>
class MixedLayers {
  using Real = typename Tile::Real;
  using Mask = typename Tile::Mask;
  static constexpr bool kGeneral = kRepertoire == Repertoire::Any;
  static constexpr bool kExtended = kRepertoire != Repertoire::Plain;
  using Sampler = MixedField<Tile, kGeneral ? Source::Any : Source::Voxels, (kRepertoire >= Repertoire::Lit)>;

 public:
  struct alignas(16) alignas(Real) OwnRays : Rays<Tile> {};

  // Keeps the rays to where they meet any layer, and aligns them.
  VOXRAY_HD MixedLayers(const FramePlan& plan, const LayerCore* cores, Rays<Tile>& rays, OwnRays* own,
                        const BlockWindow<Tile, kGeneral>& window)
      : plan_(plan), cores_(cores), own_(own) {
    Real first = kLargestFloat;
    Real last = -1.F;
    VOXRAY_NO_UNROLL
    for (int n = 0; n < count(); ++n) {
      Rays<Tile> inside = rays.in(core(n).fromRays);
      inside.keepInside(plan.layers[n].cuts);
      first = min(select(inside.hit(), inside.enter, kLargestFloat), first);
      last = max(select(inside.hit(), inside.leave, -1.F), last);
      own[n] = {inside};
    }
    rays.enter = first;
    rays.leave = last;
    if (Tile::ballot(rays.hit()) == 0) return;
    rays.alignToEntry();
    const Real shift = select(rays.hit(), first - rays.enter, 0.F);
    nearPlane_ = 0.F - shift;
    VOXRAY_NO_UNROLL
    for (int n = 0; n < count(); ++n)
      own[n] = {{own[n].at(shift), own[n].delta, own[n].enter - shift, own[n].leave - shift}};
    if (window.isActive()) narrow(rays, own, window);
  }

  [[nodiscard]] VOXRAY_HD int count() const { return plan_.layerCount; }

  // A bit for each layer that is drawn as surfaces.
  [[nodiscard]] VOXRAY_HD uint32_t ofSurfaces() const { return kExtended ? plan_.surfaceLayers : 0; }

  [[nodiscard]] VOXRAY_HD float rate(int index, const Box& ofRays) const {
    // A ray along a face counts as inside.
    constexpr float kOnTheFace = 0.01F;
    const LayerCore& layer = core(index);
    const LayerPlan& whole = plan_.layers[index];
    const Box box = layer.fromRays.around(ofRays);
    const Cuts::Kept kept = whole.cuts.keep({box.low - splat(kOnTheFace), box.high + splat(kOnTheFace)});
    if (kept == Cuts::Kept::Nothing || (kGeneral && whole.absent)) return kNothing;
    const bool cut = kept == Cuts::Kept::Part;
    const Box inBlock = kGeneral ? Box{box.low - whole.corner, box.high - whole.corner} : box;
    const Range range = Sampler(layer, whole).rangeIn(inBlock);
    if (!kExtended || layer.composites())
      return Matter<Sampler, false, kExtended, true>(layer, whole, own_[index]).rate(range, cut);
    const bool crosses = layer.drawsLabels ? LabelSurfaces<Tile>::mayCross(whole, inBlock, cut)
                                           : Levels<Sampler>::mayCross(layer, range);
    return crosses ? Strides::kOneStepAtATime : kNothing;
  }

  template <class Use>
  VOXRAY_HD void withMatter(int index, Use use) const {
    const Rays<Tile> rays = own_[index];
    use(Matter<Sampler, true, kExtended, true>(core(index), plan_.layers[index], rays));
  }

  // Gives take(step, t, colour, opacity) a layer's surfaces in a slab.
  template <class Take>
  VOXRAY_STAGE void crossSurfaces(int index, float start, const Mask& open, Take take) const {
    const LayerPlan& whole = plan_.layers[index];
    const Rays<Tile> rays = own_[index];
    const Mask live = open & rays.hit() & rays.reach(start, start + kSlabSteps);
    if (!Tile::some(live)) return;
    if (core(index).drawsLabels)
      return crossSteps<Tile, kSlabSteps>(LabelSurfaces<Tile, Sampler::kLamps>(whole, rays, rays.enter > nearPlane_),
                                          start, live, take);
    crossSteps<Tile, kSlabSteps>(Levels<Sampler>(core(index), whole, rays), start, live, take);
  }

 private:
  VOXRAY_STAGE void narrow(Rays<Tile>& rays, OwnRays* own, const BlockWindow<Tile, kGeneral>& window) {
    const Stretch<Real> cell = window.narrow(rays, 0.F, {});
    const float skipped = window.skipAhead(rays);
    // A label is capped where a ray enters its layer, and not where it enters the cell.
    constexpr float kJustInside = 1e-3F;
    const Real from = cell.from - skipped;
    const Real nearPlane = nearPlane_ - skipped;
    nearPlane_ = max(from, nearPlane);
    VOXRAY_NO_UNROLL
    for (int n = 0; n < count(); ++n) {
      const Rays<Tile> whole = own[n];
      const Mask capped = (whole.enter + kJustInside >= cell.from) & (whole.enter - skipped > nearPlane);
      const Real enter = max(whole.enter - skipped, select(capped, from + kJustInside, from));
      const Mask kept = rays.hit() & (whole.enter + kJustInside < cell.to);
      own[n] = {{whole.at(skipped) - plan_.layers[n].corner, whole.delta, select(kept, enter, 0.F),
                 select(kept, min(whole.leave, cell.to) - skipped, -1.F)}};
    }
  }

  [[nodiscard]] VOXRAY_HD const LayerCore& core(int index) const {
    return kGeneral ? plan_.layers[index] : cores_[index];
  }

  const FramePlan& plan_;
  const LayerCore* cores_;
  const OwnRays* own_;
  Real nearPlane_ = 0.F;  // where the rays began, before they were aligned
};

}  // namespace voxray
