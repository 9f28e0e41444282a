// Real-time lights beside the headlight. What blocks them is worked out beforehand, on a coarse grid (light/shade.h).
#pragma once

#include "kernels/render/light.h"

namespace voxray {

template <class Tile>
class Lamplight {
  using Real = typename Tile::Real;
  using Mask = typename Tile::Mask;

 public:
  // For samples around `p` that are close enough to share their shadows. `normal` is their mean.
  VOXRAY_HD Lamplight(const Lighting& lighting, const Lamps& lamps, const Vec3<Real>& step, const Vec3<Real>& p,
                      const Vec3<Real>& normal)
      : lighting_(lighting),
        lamps_(lamps),
        eye_(lamps.eyeFromStep(step)),
        // On the grid, a surface lies within its own shadow. A cut face has no normal to leave it by.
        lookout_(lamps.toShade(p) + lamps.liftInShade(normal + eye_ * 0.5F)) {}

  // Replaces each sample's colour with the light that it sends to the eye.
  template <int kCount>
  VOXRAY_STAGE void light(const Surface<Real> (&surfaces)[kCount], Rgba<Real> (&materials)[kCount],
                          const Mask& mask) const {
    const Real open = lamps_.occlusion > 0 ? 1.F - (1.F - passed(lamps_.openness, mask)) * lamps_.occlusion : Real(1.F);
    Vec3<Real> sent[kCount];
    VOXRAY_UNROLL
    for (int n = 0; n < kCount; ++n)
      sent[n] = surfaces[n].headlit(lighting_, materials[n].color, lamps_.headlight) * open;
    VOXRAY_NO_UNROLL
    for (int index = 0; index < lamps_.count; ++index) {
      const Lamp& lamp = lamps_.lamps[index];
      const Vec3<Real> color = lamp.color * (lamps_.castShadows ? passed(lamp.shadows, mask) : Real(1.F));
      const Real towardsEye = dot(eye_, lamp.direction);
      VOXRAY_UNROLL
      for (int n = 0; n < kCount; ++n) {
        constexpr float kFadeOfGlints = 8;  // as the light sinks behind the surface
        const Real cosine = saturate(dot(surfaces[n].normal, lamp.direction));
        const Real glint =
            glintOf(lighting_, cosine * surfaces[n].facing * 2.F - towardsEye) * saturate(cosine * kFadeOfGlints);
        sent[n] = sent[n] + times(color, materials[n].color * (cosine * lighting_.diffuse) + splat(glint));
      }
    }
    VOXRAY_UNROLL
    for (int n = 0; n < kCount; ++n) materials[n].color = upToWhite(sent[n]);
  }

 private:
  [[nodiscard]] VOXRAY_HD Real passed(const Texture& shade, const Mask& mask) const {
    return Tile::sample(shade, false, lookout_, mask) * (1 / Lamps::kFullLight);
  }

  const Lighting& lighting_;
  const Lamps& lamps_;
  Vec3<Real> eye_, lookout_;
};

// A surface that a ray has met, in its own colour.
template <class Real>
struct Spot {
  Real t;
  Rgba<Real> material;
  Surface<Real> surface;
};

template <bool kLamps, class Tile, class Real>
VOXRAY_HD Vec3<Real> litColorOf(const Spot<Real>& spot, const Lighting& lighting, const Lamps& lamps,
                                const Vec3<Real>& step, const Vec3<Real>& p, const typename Tile::Mask& mask) {
  if (!kLamps || !lamps.on) return spot.surface.lit(lighting, spot.material.color);
  Rgba<Real> materials[]{spot.material};
  Lamplight<Tile>(lighting, lamps, step, p, spot.surface.normal).light({spot.surface}, materials, mask);
  return materials[0].color;
}

}  // namespace voxray
