#include "native/core/look_plan.h"

#include <algorithm>
#include <numbers>

#include "native/core/function.h"

namespace voxray {
namespace {

// Gram-Schmidt on the columns of the matrix that takes differences to the world.
glm::dmat3 frameOfNormals(const glm::dmat3& toIndex) {
  const glm::dmat3 toWorld = glm::transpose(toIndex);
  const glm::dvec3 x = glm::normalize(toWorld[0]);
  const glm::dvec3 z = glm::normalize(glm::cross(x, toWorld[1]));
  return {x, glm::cross(z, x), z};
}

Lighting lightingFor(const Look& look, const Range& values, const glm::dmat3& toIndex, const glm::dmat3& frame,
                     double step) {
  // Squares of gradients must fit a float, whatever the unit of the values and despite outliers.
  const double span = spanOfInterest(look, values);
  constexpr double kRoundingError = 0x1p-17;
  const double flat = kRoundingError * step * std::cbrt(std::abs(glm::determinant(toIndex)));
  const Shading shading = look.shading.value_or(Shading{1, 0, 0, 1});
  const glm::dmat3 toWorld = glm::transpose(toIndex) * (step / span);
  return {toFloat(frame[0] * toWorld),
          toFloat(glm::dot(frame[1], toWorld[1])),
          toFloat(glm::dot(frame[1], toWorld[2])),
          toFloat(glm::dot(frame[2], toWorld[2])),
          toFloat(1 / span),
          toFloat(std::max(flat * flat, 1e-36)),
          toFloat(span / step / 2),
          toFloat(shading.ambient),
          toFloat(shading.diffuse),
          toFloat(shading.specular),
          toFloat(shading.shininess)};
}

bool hasGradientOpacity(const Look& look) {
  return std::ranges::any_of(look.gradientOpacity, [](const ControlPoint& point) { return point.output.x != 1; });
}

Method methodFor(const Layer& layer) {
  const Look& look = layer.look;
  if (layer.slice && layer.slice->thickness == 0) return Method::Section;
  switch (look.mode) {
    case Mode::Composite:
      return look.shading || hasGradientOpacity(look) ? Method::CompositeWithGradients : Method::Composite;
    case Mode::Mip:
    case Mode::MinIp:
      return Method::Extreme;
    case Mode::Average:
      return Method::Average;
    case Mode::Iso:
      return Method::Iso;
    case Mode::Additive:
      return Method::Additive;
    case Mode::AttenuatedMip:
      return Method::Attenuated;
    case Mode::Labels:
      return Method::Mixture;
  }
  throw std::invalid_argument("the mode is unknown");
}

// Half of all that the light adds, since normals seldom swing from facing the eye to edge on.
float gradientRoughness(const Look& look) {
  if (look.mode == Mode::Additive) return 0;
  if (hasGradientOpacity(look)) return 1;
  return look.shading ? toFloat(look.shading->diffuse + look.shading->specular) * 0.5F : 0;
}

// Values beyond the ends of the result give the same pixel as those ends. Both are times `sign`.
Range distinctValues(const Look& look, const Range& values, const LayerPlan& plan, bool measuring, bool inBlock) {
  const Interval changing = whereChanging({&look.color, &look.opacity});
  const bool all = measuring || plan.method == Method::Attenuated;
  // A step at the first control point belongs to the values above it.
  const float low = all ? values.low : clamp(justBelow(toFloat(changing.low)), values.low, values.high);
  const float high = all ? values.high : clamp(toFloat(changing.high), low, values.high);
  Range distinct = plan.sign > 0 ? Range{low, high} : Range{-high, -low};
  if (plan.hasNans || plan.masked) distinct.low = -kInfinity;  // a ray may meet no value at all
  // Another block may hold lower values, and higher ones for this one to dim.
  if (inBlock && measuring) distinct.low = -kInfinity;
  if (inBlock && plan.method == Method::Attenuated) distinct.high = kLargestFloat;
  return distinct;
}

Attenuation attenuationOf(const Look& look, float unitsPerStep) {
  const double low = look.color.front().input;
  return {toFloat(low), toFloat(1 / std::max(look.color.back().input - low, 1e-30)),
          toFloat(look.attenuation * std::numbers::log2e * unitsPerStep)};
}

}  // namespace

void planLook(const Layer& layer, const glm::dmat3& toIndex, double step, Product product, LayerPlan& plan) {
  const Look& look = layer.look;
  const Range values = layer.block || !layer.streamedValues ? layer.volume->ranges().whole() : *layer.streamedValues;
  plan.method = methodFor(layer);
  plan.nearest = look.nearest || plan.drawsLabels;
  if (!plan.nearest && look.cubic) {
    plan.filter = Filter::Cubic;
  } else if (!plan.nearest && givesValues(product)) {
    plan.filter = Filter::Exact;
  }
  const glm::dmat3 frame = frameOfNormals(toIndex);
  plan.lighting = lightingFor(look, values, toIndex, frame, step);
  plan.normalToWorld = toFloat(frame);
  plan.hasGradientOpacity = hasGradientOpacity(look);
  plan.unitsPerStep = toFloat(step / unitDistance(look, layer.placement));
  plan.gradientRoughness = gradientRoughness(look);
  plan.sign = look.mode == Mode::MinIp ? -1 : 1;
  plan.distinct = distinctValues(look, values, plan, product != Product::Colors, layer.block.has_value());
  plan.channels = toFloat(layer.channels);
  plan.attenuation = attenuationOf(look, plan.unitsPerStep);
  require(look.isoValues.size() <= kMaxIsoValues, "there are too many iso values");
  for (const double level : look.isoValues) {
    plan.isoMaterials[plan.isoCount] = {toFloat(outputAt(look.color, level)), toFloat(outputAt(look.opacity, level).x)};
    plan.isoValues[plan.isoCount++] = toFloat(level);
  }
}

Lamps lampsFor(const FrameRequest& request, const Layer& layer, double step, const Mat3& normalToWorld) {
  const auto& [headlight, shadows, occlusion] = request.realTime;
  const bool plain = request.lights.empty() && headlight == 1 && occlusion == 0;
  Lamps lamps{};
  if (plain || request.paths || !layer.look.shading || blendOf(layer) != Blend::Over) return lamps;
  const glm::dmat3 toFrame =
      glm::transpose(glm::dmat3(toDouble(normalToWorld.x), toDouble(normalToWorld.y), toDouble(normalToWorld.z)));
  lamps.on = true;
  lamps.castShadows = shadows;
  lamps.headlight = toFloat(headlight);
  lamps.occlusion = toFloat(occlusion);
  lamps.eyeFromStep = toFloat(toFrame * layer.placement.axes / -step);
  for (const DirectionalLight& light : request.lights)
    lamps.lamps[lamps.count++] = {toFloat(toFrame * light.direction), toFloat(light.color), {}};
  return lamps;
}

double spanOfInterest(const Look& look, const Range& values) {
  if (look.mode == Mode::Labels) return 1;
  const Interval changing = look.mode == Mode::Iso && !look.isoValues.empty()
                                ? Interval{look.isoValues.front(), look.isoValues.back()}
                                : whereChanging({&look.color, &look.opacity});
  const double ofLook = changing.high > changing.low ? changing.high - changing.low : std::abs(changing.low);
  const double ofData = std::max(static_cast<double>(values.high) - values.low, 1e-30);
  return ofLook > 0 ? std::clamp(ofLook, 1e-30, ofData) : ofData;
}

void useBakedGradients(const BakedGradients& baked, LayerPlan& plan) {
  const float undo = toFloat(1 / baked.perDifference);
  Lighting& lighting = plan.lighting;
  lighting.lengthX = lighting.lengthX * undo;
  for (float* scale : {&lighting.lengthYY, &lighting.lengthYZ, &lighting.lengthZZ, &lighting.facingScale})
    *scale *= undo;
  plan.source = baked.texture->format == TexelFormat::Halfx4 ? Source::VoxelsAndBakedGradients : Source::BakedGradients;
  plan.baked = *baked.texture;
  plan.bakedZero = baked.zero;
}

}  // namespace voxray
