// Lighting one sample, and blending samples into a pixel.
#pragma once

#include "kernels/render/plan.h"

namespace voxray {

// `mirrored` is the cosine between the mirrored light and the way to the eye.
template <class Real>
VOXRAY_HD Real glintOf(const Lighting& lighting, const Real& mirrored) {
  return power(max(mirrored, 1e-30F), lighting.shininess) * lighting.specular;
}

template <class Real>
VOXRAY_HD Vec3<Real> upToWhite(const Vec3<Real>& light) {
  return {saturate(light.x), saturate(light.y), saturate(light.z)};
}

template <class Real>
struct Surface {
  Real facing = 0.F;  // the cosine between the normal and the ray; 0 where there is no gradient
  Real squared = 0.F;
  Vec3<Real> normal = splat<Real>(0.F);  // on the side that the ray comes from; likewise

  Surface() = default;

  VOXRAY_HD Surface(const Lighting& lighting, const Vec3<Real>& gradient, const Vec3<Real>& step) {
    const Real x = dot(gradient, lighting.lengthX);
    const Real y = gradient.y * lighting.lengthYY + gradient.z * lighting.lengthYZ;
    const Real z = gradient.z * lighting.lengthZZ;
    squared = x * x + (y * y + (z * z + lighting.flatSquared));
    const Real along = dot(gradient, step);
    const Real perLength = rsqrt(squared);
    facing = saturate(abs(along) * lighting.facingScale * perLength);
    normal = Vec3<Real>{x, y, z} * select(along > 0.F, 0.F - perLength, perLength);
  }

  // Of the gradient, in values per unit of length.
  [[nodiscard]] VOXRAY_HD Real magnitude(const Lighting& lighting) const {
    return squared * rsqrt(squared + 1e-36F) * lighting.magnitudeScale;
  }

  // With the ambient light, and not yet cut off at white.
  [[nodiscard]] VOXRAY_HD Vec3<Real> headlit(const Lighting& lighting, const Vec3<Real>& color, float strength) const {
    const Real glint = glintOf(lighting, facing * facing * 2.F - 1.F) * strength;
    return color * (facing * (lighting.diffuse * strength) + lighting.ambient) + splat(glint);
  }

  [[nodiscard]] VOXRAY_HD Vec3<Real> lit(const Lighting& lighting, const Vec3<Real>& color) const {
    return upToWhite(headlit(lighting, color, 1));
  }
};

// The light that has reached the eye so far, front to back.
template <class Real>
struct Gathered {
  static constexpr float kOpaque = 1.F / 255;
  static constexpr float kAtTheDepth = Film::kAtTheDepth;

  Vec3<Real> color = splat<Real>(0.F);
  Real transmittance = 1.F;

  // For measurements, and for surfaces that hide a later pass.
  Real where = kInfinity;  // along the ray
  Real value = kNoValue;
  Real weight = 0.F;  // of a mean; or the logarithm of the light that an attenuated maximum leaves

  // Adds matter that lets the share `passed` of the light through, and glows in place of the rest.
  VOXRAY_HD void absorb(const Vec3<Real>& glow, const Real& passed) {
    const Real left = transmittance * passed;
    color = color + glow * (transmittance - left);
    transmittance = left;
  }

  [[nodiscard]] VOXRAY_HD auto seeThrough() const { return transmittance > kOpaque; }

  // For a ray that stops at `kOpaque`: nothing behind it shows.
  VOXRAY_HD void closeIfOpaque() { transmittance = select(seeThrough(), transmittance, 0.F); }
};

}  // namespace voxray
