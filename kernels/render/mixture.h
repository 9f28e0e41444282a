// Several layers as one medium: at each sample their extinctions add, and so does their glow.
//
// A slab's rating also says, in its lowest bits, which layers have anything there, and which of those are
// rough. Only the first are sampled. The calm ones may become fog, which mostly leaves one layer.
#pragma once

#include "kernels/render/fog.h"
#include "kernels/render/mixed_layers.h"
#include "kernels/render/veil_sums.h"

namespace voxray {

template <class TileType, Repertoire kRepertoire>
class Mixture {
 public:
  using Tile = TileType;
  using Real = typename Tile::Real;
  using Mask = typename Tile::Mask;
  using Layers = MixedLayers<Tile, kRepertoire>;
  using Sum = VeilSum<Real>;
  static constexpr bool kGeneral = kRepertoire == Repertoire::Any;
  static constexpr uint32_t kLayerBits = (1U << kMaxLayers) - 1;

  static constexpr int kFogRun = Leg::kMostRuns;  // in the notes, after those of a leg

  // A GPU cannot index its registers, and has too few. These are kept out of this object, which then fits in them.
  struct Notes {
    typename Layers::OwnRays rays[kMaxLayers];
    Sum sums[kFogRun + 1][kRun];
    SlabSurfaces<Tile> surfaces;
  };

  VOXRAY_HD Mixture(const FramePlan& plan, const LayerCore* cores, Rays<Tile>& rays, Notes& notes,
                    const BlockWindow<Tile, kGeneral>& window)
      : layers_(plan, cores, rays, notes.rays, window), rays_(rays), notes_(notes) {}

  [[nodiscard]] VOXRAY_HD float rate(const Box& box, float calm) const {
    float sum = 1e-20F;  // a GPU takes a subnormal number for zero, and would lose its bits
    float highest = 0;
    uint32_t present = 0;
    VOXRAY_NO_UNROLL
    for (int n = 0; n < layers_.count(); ++n) {
      const float rating = layers_.rate(n, box);
      if (!(rating > kNothing)) continue;
      sum += max(rating, 0.F);
      highest = max(rating, highest);
      present |= (rating <= calm || !marksRough() ? 1U : 1U | kRough) << n;
    }
    if (present == 0) return kNothing;
    const float rating = highest > Strides::kRoughest ? highest : min(sum, 0.99F * Strides::kRoughest);
    return floatOf((bitsOf(rating) & ~kLayerBits) | present);
  }

  // Gives take(veil, stretch) what lies in some slabs from the start of a leg, and returns how many those were.
  template <class Take>
  VOXRAY_HD int cross(Leg leg, const Real& ratings, int slab, const Gathered<Real>& light, Take take) {
    const auto marksOf = [&](int first, int count) { return marksIn(Tile::bitsIn(ratings, first, count)); };
    const auto [present, rough] = marksOf(slab, leg.slabs);
    const bool newFog = leg.stride > Fog::kLongestStride || leg.start >= fog_.end;
    if (newFog) {
      const bool pays = leg.stride <= Fog::kLongestStride && !isOne(present) && (present & ~rough) != 0;
      fog_ = pays ? Fog::from(slab, leg.start, present & ~rough, rays_, marksOf) : Fog{};
    }
    if (fog_.layers != 0) leg.slabs = min(leg.slabs, fog_.endSlab - slab);
    slabInFog_ = slab - fog_.firstSlab;
    begun_ &= newFog ? 0 : 1U << kFogRun;

    // A layer that is alone, but for fog, goes straight to `take`. Any other goes to the notes.
    const uint32_t sampled = present & ~fog_.layers;
    const uint32_t surfaces = sampled & layers_.ofSurfaces();
    const bool alone = sampled != surfaces && isOne(sampled);
    crossMatter(newFog ? fog_.layers : 0, sampled & ~surfaces, alone, leg, light, take);
    const bool surfaced = crossSurfaces(surfaces, isOne(surfaces) && begun_ == 0, leg, light, take);
    const bool noted = surfaced || (begun_ & ~(1U << kFogRun)) != 0;
    if (noted) takeNotes(leg, surfaced, take);
    if (fog_.layers == 0) return leg.slabs;

    const int slabs = fog_.nextOther(slab + leg.slabs, marksOf) - slab;
    takeFog(leg.start, alone || noted ? leg.slabs : 0, slabs, take);
    return slabs;
  }

  [[nodiscard]] VOXRAY_HD const Real& firstSurface() const { return firstSurface_; }

 private:
  static constexpr uint32_t kRough = 1U << MixturePlan::kMostLayers;

  // More layers leave no bits for that.
  [[nodiscard]] VOXRAY_HD bool marksRough() const { return !kGeneral || layers_.count() <= MixturePlan::kMostLayers; }

  [[nodiscard]] VOXRAY_HD Marks marksIn(uint32_t bits) const {
    return marksRough() ? Marks{bits % kRough, bits / kRough} : Marks{bits & kLayerBits, kLayerBits};
  }

  static VOXRAY_HD bool isOne(uint32_t layers) { return (layers & (layers - 1)) == 0; }

  // Nothing, in a run that no layer has added to.
  [[nodiscard]] VOXRAY_HD Sum sumAt(int run, int sample) const {
    Sum sum{splat<Real>(0.F), 0.F};
    if ((begun_ >> run & 1U) != 0) sum = notes_.sums[run][sample];
    return sum;
  }

  // Returns whether it noted any. Their slabs are marched one step at a time.
  template <class Take>
  VOXRAY_HD bool crossSurfaces(uint32_t layers, bool alone, const Leg& leg, const Gathered<Real>& light, Take take) {
    bool noted = false;
    VOXRAY_NO_UNROLL
    for (; layers != 0; layers &= layers - 1) {
      layers_.crossSurfaces(lowestBit(layers), leg.start, light.seeThrough(),
                            [&](const Real& step, const Real& t, const Vec3<Real>& color, const Real& opacity) {
                              firstSurface_ = min(select(opacity > 0.F, t, kInfinity), firstSurface_);
                              if (alone) return take(veilOfSurface(color, 1.F - opacity), Stretch<Real>{t, t});
                              notes_.surfaces.add(!noted, step, t, color, opacity);
                              noted = true;
                            });
    }
    return noted;
  }

  // Fog and the rest share one loop, and so one copy of the code.
  template <class Take>
  VOXRAY_HD void crossMatter(uint32_t fog, uint32_t rest, bool alone, const Leg& leg, const Gathered<Real>& light,
                             Take take) {
    static_assert(2 * kMaxLayers == 32, "a word has a bit for each layer of both");
    VOXRAY_NO_UNROLL
    for (uint32_t left = fog | rest << kMaxLayers; left != 0; left &= left - 1) {
      const bool foggy = lowestBit(left) < kMaxLayers;
      const Leg own = foggy ? Fog::legAt(leg.start) : leg;
      layers_.withMatter(lowestBit(left) & (kMaxLayers - 1), [&](const auto& matter) {
        own.eachRun([&](int run, const RunPlace& place) {
          crossRun(matter, foggy ? kFogRun : run, place, alone && !foggy, light.seeThrough(), take);
        });
      });
    }
  }

  template <class Layer, class Take>
  VOXRAY_HD void crossRun(const Layer& matter, int run, const RunPlace& place, bool alone, const Mask& open,
                          Take take) {
    Veil<Real> veils[kRun];
    bool fogIsDue = alone && hasFog();
    matter.veil(place, open, [&](int sample, const Veil<Real>& veil, const Stretch<Real>& /*own*/) {
      veils[sample] = veil;
      if (sample < kRun - 1) return;
      if (!alone) return note(run, veils);
      if (fogIsDue) {
        const Sum fog = fogOver(run, place, 1);
        VOXRAY_UNROLL
        for (Veil<Real>& each : veils) each = fog.with(each).mixed();
        fogIsDue = false;
      }
      VOXRAY_UNROLL
      for (int n = 0; n < kRun; ++n) take(veils[n], Stretch<Real>{place.after(n), place.after(n + 1)});
    });
    if (fogIsDue) take(fogOver(run, place, kRun).mixed(), Stretch<Real>{place.start, place.after(kRun)});
  }

  [[nodiscard]] VOXRAY_HD bool hasFog() const { return (begun_ >> kFogRun & 1U) != 0; }

  // Of some samples of a run. In fog, a run is a slab or half of one.
  [[nodiscard]] VOXRAY_HD Sum fogOver(int run, const RunPlace& place, float samples) const {
    return notes_.sums[kFogRun][slabInFog_ + (place.stride > 1 ? run : 0)].times(samples * place.stride / kSlabSteps);
  }

  VOXRAY_HD void note(int run, const Veil<Real> (&veils)[kRun]) {
    VOXRAY_UNROLL
    for (int n = 0; n < kRun; ++n) notes_.sums[run][n] = sumAt(run, n).with(veils[n]);
    begun_ |= 1U << run;
  }

  template <class Take>
  VOXRAY_STAGE void takeNotes(const Leg& leg, bool surfaced, Take take) const {
    leg.eachRun([&](int run, const RunPlace& place) {
      Sum fog{splat<Real>(0.F), 0.F};
      if (hasFog()) fog = fogOver(run, place, 1);
      const auto veilAt = [&](int n) { return sumAt(run, n).with(fog).mixed(); };
      if (surfaced) {
        VOXRAY_NO_UNROLL
        for (int n = 0; n < kRun; ++n) notes_.surfaces.part(run * kRun + n, veilAt(n), place.after(n), take);
      } else {
        VOXRAY_UNROLL
        for (int n = 0; n < kRun; ++n) take(veilAt(n), Stretch<Real>{place.after(n), place.after(n + 1)});
      }
    });
  }

  // Of slabs that hold nothing else, counted from `start`.
  template <class Take>
  VOXRAY_STAGE void takeFog(float start, int first, int end, Take take) const {
    if (!hasFog()) return;
    VOXRAY_NO_UNROLL
    for (int n = first; n < end; ++n) {
      const float from = start + static_cast<float>(n * kSlabSteps);
      take(notes_.sums[kFogRun][slabInFog_ + n].mixed(), Stretch<Real>{from, from + kSlabSteps});
    }
  }

  Layers layers_;
  const Rays<Tile>& rays_;
  Notes& notes_;
  Fog fog_{};
  int slabInFog_ = 0;   // where the leg starts
  uint32_t begun_ = 0;  // a bit for each run of the notes that holds anything; on a GPU, each ray's own
  Real firstSurface_ = kInfinity;
};

}  // namespace voxray
