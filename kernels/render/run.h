// The samples that are fetched before the first is used.
#pragma once

#include "kernels/render/beam.h"

namespace voxray {

constexpr int kRun = 4;

// Where a run lies along the rays, and how it is to be sampled.
struct RunPlace {
  float start, stride;
  float jitter;
  bool integrating;

  [[nodiscard]] VOXRAY_HD float after(int samples) const { return start + static_cast<float>(samples) * stride; }
};

// A ray that starts or ends within a run has samples that are short, or empty. Alone, a layer may
// start its samples where it is entered. In a mixture they must stay level with the other layers'.
template <class Tile, bool kMixed>
struct Run {
  using Real = typename Tile::Real;

  Vec3<Real> start, pace;
  Real from;       // the start, in steps
  Real lead, end;  // in paces: where the layer is entered, and left

  VOXRAY_HD Run(const Rays<Tile>& rays, const RunPlace& place)
      : pace(rays.delta * place.stride),
        from(kMixed ? Real(place.start) : max(rays.enter, place.start)),
        lead(kMixed ? max(rays.enter - from, 0.F) * (1 / place.stride) : Real(0.F)),
        end((min(rays.leave, place.start + kRun * place.stride) - from) * (1 / place.stride)) {
    start = rays.at(from);
  }

  // In paces.
  [[nodiscard]] VOXRAY_HD Real length(int sample) const {
    const auto first = static_cast<float>(sample);
    return saturate(kMixed ? min(end, first + 1) - max(lead, first) : end - first);
  }

  [[nodiscard]] VOXRAY_HD auto holdsSamples() const { return end > lead; }

  [[nodiscard]] VOXRAY_HD Vec3<Real> at(int sample, float along) const {
    const auto first = static_cast<float>(sample);
    // The first form leaves the lengths to be worked out only if there is anything to see.
    return start + pace * (kMixed ? clamp(Real(first + along), lead, end) : length(sample) * along + first);
  }
};

// What one sample does to the light: it lets 2^-halvings through, and glows in place of the rest.
template <class Real>
struct Veil {
  Vec3<Real> color;
  Real halvings;
};

// Where a veil is along the rays.
template <class Real>
struct Stretch {
  Real from, to;
};

}  // namespace voxray
