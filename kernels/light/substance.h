// One layer, asked about a point or a box at a time, through the marcher's own sampler and classifiers.
#pragma once

#include "kernels/render/matter.h"
#include "kernels/render/one_ray.h"
#include "kernels/render/surfaces.h"

namespace voxray {

// A grid of cells over all the matter of a scene. Cell i reaches from i to i + 1.
struct Stage {
  Int3 size;
  Affine fromRays, toRays;

  // In the space of the rays, and grown on every side by some cells.
  [[nodiscard]] VOXRAY_HD Box around(const Int3& cell, float margin) const {
    return toRays.around({cast<float>(cell) - splat(margin), cast<float>(cell) + splat(1 + margin)});
  }
};

template <class Texels, Source kSource>
class Substance {
 public:
  using Ray = OneRay<Texels>;
  using Sampler = Field<Ray, kSource>;

  explicit VOXRAY_HD Substance(const LayerPlan& plan) : plan_(plan), field_(plan) {}

  // The most halvings in one step of a box of the rays' space: 0 for surfaces, and kNothing where nothing shows.
  // The range pyramid overestimates, so a box of up to `mostVoxels` that it lets pass is measured.
  [[nodiscard]] VOXRAY_HD float densestIn(const Box& ofRays, float mostVoxels = 0) const {
    const Box box = plan_.fromRays.around(ofRays);
    const Cuts::Kept kept = plan_.cuts.keep(box);
    if (kept == Cuts::Kept::Nothing) return kNothing;
    if (plan_.drawsLabels) return LabelSurfaces<Ray>::mayCross(plan_, box, kept == Cuts::Kept::Part) ? 0 : kNothing;
    const float bound = densestAmong(field_.rangeIn(box));
    const Float3 sides = box.high - box.low + splat(2.F);
    return bound > kNothing && sides.x * sides.y * sides.z <= mostVoxels ? densestAmong(measure(box)) : bound;
  }

  // Of matter, in one step. From here on, positions are in the layer's space.
  [[nodiscard]] VOXRAY_HD float halvingsAt(const Float3& p) const {
    if (!plan_.cuts.holds(p)) return 0;
    const float value = field_.value(p, true);
    if (!(value > plan_.materials.clearUpTo)) return 0;
    float extinction = Sampler::unlessGap(value, materialAt<Sampler>(plan_, value, true).alpha);
    if (Sampler::kGeneral && plan_.hasGradientOpacity && extinction > 0)
      extinction =
          fadedByGradient<Ray>(plan_, extinction, {plan_.lighting, field_.gradient({value, p}, true), {}}, true);
    return extinction * plan_.unitsPerStep;
  }

  // Of matter that a ray meets in this direction.
  [[nodiscard]] VOXRAY_HD Spot<float> spotAt(const Float3& p, const Float3& step) const {
    const float value = field_.value(p, true);
    const Float3 gradient = facingACut(field_.gradient({value, p}, true), p, step);
    Spot<float> spot{0, materialAt<Sampler>(plan_, value, true), {plan_.lighting, gradient, step}};
    if (Sampler::kGeneral && plan_.isPainted()) spot.material.color = field_.paint(spot.material.color, p, true);
    return spot;
  }

  // Of all the surfaces that a point lies within. It changes where there is one, and is NaN where none is drawn.
  [[nodiscard]] VOXRAY_HD float halvingsAround(const Float3& p, float mostOfEach) const {
    const auto halvings = [&](float opacity) { return min(-log2(1 - opacity), mostOfEach); };
    if (plan_.drawsLabels)
      return halvings(max(styleOf<Ray>(plan_.labels, labelsAt<Ray>(plan_.labels, p, plan_.cuts.holds(p))).alpha, 0.F));
    const float value = field_.value(p, true);
    if (!isFinite(value) || !plan_.cuts.holds(p)) return kNoValue;
    float sum = 0;
    for (int n = 0; n < plan_.isoCount && value >= plan_.isoValues[n]; ++n) sum += halvings(plan_.isoMaterials[n].w);
    return sum;
  }

 private:
  [[nodiscard]] VOXRAY_HD float densestAmong(const Range& range) const {
    if (!plan_.composites()) return Levels<Sampler>::mayCross(plan_, range) ? 0 : kNothing;
    if (range.empty()) return kNothing;
    const Materials::Bounds bounds = plan_.materials.over(range);
    return bounds.visible ? min(bounds.extinction, plan_.materials.densest) * plan_.unitsPerStep : kNothing;
  }

  [[nodiscard]] VOXRAY_HD Range measure(const Box& box) const {
    const Texture& volume = plan_.volume;
    const Int3 first = Cell(volume, box.low).corner;
    const Int3 last = Cell(volume, box.high).voxel(volume, 7);
    Range range;
    for (int z = first.z; z <= last.z; ++z) {
      for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
          if (const float value = Texels::load(volume, {x, y, z}); isFinite(value)) range.include({value, value});
        }
      }
    }
    return range;
  }

  // Dense, shaded matter has a face where it is cut. Its own gradient there is mostly noise, which would glitter.
  [[nodiscard]] VOXRAY_HD Float3 facingACut(const Float3& gradient, const Float3& p, const Float3& step) const {
    constexpr float kSkinInSteps = 6;
    constexpr float kJustInside = 0.05F;
    constexpr float kDense = 0.35F;  // halvings in a step
    Rays<Ray> behind{p, step * (1 / plan_.fineness), -kSkinInSteps, 0};
    if (!(plan_.lighting.diffuse > 0) || plan_.cuts.holds(behind.at(behind.enter))) return gradient;
    behind.keepInside(plan_.cuts);
    const Float3 onTheFace = behind.at(min(behind.enter + kJustInside, 0.F));
    const float density = saturate(halvingsAt(onTheFace) / (kDense * plan_.fineness));
    const Float3 steepest = plan_.cuts.normalNear(onTheFace) * (1 / plan_.lighting.facingScale);
    return gradient + (steepest - gradient) * (density * density);
  }

  const LayerPlan& plan_;
  Sampler field_;
};

}  // namespace voxray
