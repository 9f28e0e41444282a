// One volume and its look, as kernels see them.
#pragma once

#include "kernels/render/knots.h"
#include "kernels/render/label_map.h"
#include "kernels/render/materials.h"

namespace voxray {

constexpr int kMaxClipPlanes = 16;
constexpr int kMaxIsoValues = 8;
constexpr int kMaxLights = 4;
constexpr int kMaxBounces = 64;

enum class Method : uint8_t {
  Composite,
  CompositeWithGradients,
  Additive,
  Extreme,
  Attenuated,
  Average,
  Iso,
  Section,
  Mixture
};
constexpr int kMethodCount = static_cast<int>(Method::Mixture) + 1;

enum class Source : uint8_t {
  Voxels,
  Any,                     // slower code that draws every plan, however rare
  BakedGradients,          // with the values
  VoxelsAndBakedGradients  // for floats, which do not fit beside their gradients
};

enum class Filter : uint8_t {
  Native,  // the back end's own, which on a GPU has 8-bit weights
  Exact,
  Cubic
};

// Keeps the points with dot(normal, p) + offset >= 0.
struct HalfSpace {
  Float3 normal;
  float offset;
};

struct Cuts {
  Box box;
  int planeCount;
  HalfSpace planes[kMaxClipPlanes];

  // How far outside each face a ray that runs along it still counts as inside.
  Box margins;
  float planeMargins[kMaxClipPlanes];

  [[nodiscard]] VOXRAY_HD bool holds(const Float3& p) const {
    bool inside = box.holds({p, p});
    VOXRAY_NO_UNROLL
    for (int n = 0; n < planeCount; ++n) inside = inside && dot(p, planes[n].normal) + planes[n].offset >= 0;
    return inside;
  }

  // The inward normal of the face or the plane that is closest to a point.
  [[nodiscard]] VOXRAY_HD Float3 normalNear(const Float3& p) const {
    const Float3 side = p - box.center();
    const Float3 depth = min(p - box.low, box.high - p);
    float closest = lowestOf(depth);
    const auto along = [&](float own, float away) { return own > closest ? 0.F : away > 0 ? -1.F : 1.F; };
    Float3 normal{along(depth.x, side.x), along(depth.y, side.y), along(depth.z, side.z)};
    VOXRAY_NO_UNROLL
    for (int n = 0; n < planeCount; ++n) {
      const float height = dot(p, planes[n].normal) + planes[n].offset;
      normal = select(height < closest, planes[n].normal, normal);
      closest = min(height, closest);
    }
    return normal;
  }

  enum class Kept : uint8_t { Nothing, Part, All };

  [[nodiscard]] VOXRAY_HD Kept keep(const Box& other) const {
    if (!box.meets(other)) return Kept::Nothing;
    bool whole = box.holds(other);
    VOXRAY_NO_UNROLL
    for (int n = 0; n < planeCount; ++n) {
      const float height = dot(other.center(), planes[n].normal) + planes[n].offset;
      const float reach = other.reachAlong(planes[n].normal);
      if (height < -reach) return Kept::Nothing;
      whole = whole && height > reach;
    }
    return whole ? Kept::All : Kept::Part;
  }
};

// Gradients arrive as differences across two voxels, in a unit that these undo.
struct Lighting {
  // A triangular matrix, which gives a well-scaled multiple of the world's gradient, turned into a frame of its own.
  Float3 lengthX;
  float lengthYY, lengthYZ, lengthZZ;
  float facingScale;     // the same multiple, for a difference dotted with a step
  float flatSquared;     // a gradient this short is rounding error, and has no direction
  float magnitudeScale;  // from that multiple to values per unit of length
  float ambient, diffuse, specular, shininess;
};

// Directions are in the frame of the layer's normals.
struct Lamp {
  Float3 direction, color;
  Texture shadows;
};

// The real-time lights of a layer that has more than the plain headlight.
struct Lamps {
  static constexpr float kFullLight = 255;  // in the textures
  bool on, castShadows;
  int count;
  float headlight, occlusion;
  Mat3 eyeFromStep;
  Affine toShade;    // from a position to the textures
  Mat3 liftInShade;  // from a normal to a little way along it there
  Texture openness;
  Lamp lamps[kMaxLights];
};

struct Attenuation {
  float low, perValue;  // take a value to its place from 0 to 1 in the colour map
  float perStep;        // the halvings of the light at 1
};

// What is read for every sample. It is small enough for eight to be a kernel's arguments, where a GPU
// reads them fastest.
struct alignas(16) LayerCore {
  Affine fromRays;  // in a mixture

  Method method;
  Source source;
  Filter filter;
  bool nearest;
  bool adaptive;   // no step was given, so samples go where they are needed
  bool alongAxis;  // all rays follow one index axis, so that values are linear within each default step
  bool hasNans;
  bool hasGradientOpacity;
  bool hasColors;
  bool drawsLabels, masked, tinted;

  float unitsPerStep;       // Composite: of the thickness that the opacities are meant for
  float gradientRoughness;  // the share of a sample's light that its gradient can change
  float fineness;           // the step over the one that this layer would take alone
  float bakedZero;
  Texture volume, baked;
  Materials materials;
  Lighting lighting;
  Knots color, opacity, gradientOpacity;

  int isoCount;
  float isoValues[kMaxIsoValues];  // rising

  [[nodiscard]] VOXRAY_HD bool composites() const { return method <= Method::Additive; }
  [[nodiscard]] VOXRAY_HD bool isPainted() const { return hasColors || tinted; }

  [[nodiscard]] VOXRAY_HD bool integrates() const {
    return composites() && adaptive && !nearest && (materials.hasPeaks || alongAxis);
  }

  [[nodiscard]] VOXRAY_HD bool isRare() const {
    return hasNans || masked || isPainted() || drawsLabels || filter != Filter::Native ||
           (composites() && !materials.resolved);
  }
};

struct LayerPlan : LayerCore {
  float sign;       // Extreme: 1 seeks the maximum and -1 the minimum
  Range distinct;   // beyond these signed values, the pixel no longer changes
  Float3 channels;  // of the colour that a projection keeps
  Attenuation attenuation;
  Float4 isoMaterials[kMaxIsoValues];  // colour and opacity

  Float3 corner;  // of the block that the textures hold, in the whole volume
  bool absent;    // from the cell that a mixture is drawing

  Cuts cuts;
  RangePyramid ranges;
  Texture colors[3];
  LabelMap labels;  // the layer's own, or those that mask or tint it

  Mat3 normalToWorld;
  Lamps lamps;
};

}  // namespace voxray
