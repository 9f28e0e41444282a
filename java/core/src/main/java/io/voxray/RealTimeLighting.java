package io.voxray;

import java.util.List;

/**
 * Lighting that is fast enough to move in. It applies to layers that have a {@link Shading}; the
 * others keep their own colours, and still cast shadows. Start from {@link Lighting#HEADLIGHT} or
 * {@link Lighting#STUDIO}.
 *
 * @param headlight the strength of the white light at the eye
 * @param lights the lights beside it
 * @param shadows whether those cast shadows
 * @param ambientOcclusion from 0 to 1: how far matter nearby dims the ambient light and the
 *     headlight
 */
public record RealTimeLighting(
    double headlight, List<DirectionalLight> lights, boolean shadows, double ambientOcclusion)
    implements Lighting {
  /** Checks the ranges. */
  public RealTimeLighting {
    Check.between("the headlight", headlight, 0, Limits.RADIANCE);
    lights = List.copyOf(lights);
    Check.between("the number of lights", lights.size(), 0, Limits.LIGHTS);
    Check.fraction("ambientOcclusion", ambientOcclusion);
  }

  @Override
  public boolean reaches(Layer layer) {
    return layer.showsMatter() && layer.look().shading().isPresent();
  }

  @Override
  public boolean occludes() {
    return (shadows && !lights.isEmpty()) || ambientOcclusion > 0;
  }

  /** Returns this lighting with another strength of the headlight. */
  public RealTimeLighting withHeadlight(double strength) {
    return new RealTimeLighting(strength, lights, shadows, ambientOcclusion);
  }

  /** Returns this lighting with these lights in place of its own. */
  public RealTimeLighting withLights(DirectionalLight... others) {
    return new RealTimeLighting(headlight, List.of(others), shadows, ambientOcclusion);
  }

  /** Returns this lighting with or without shadows. */
  public RealTimeLighting withShadows(boolean cast) {
    return new RealTimeLighting(headlight, lights, cast, ambientOcclusion);
  }

  /** Returns this lighting with another strength of ambient occlusion. */
  public RealTimeLighting withAmbientOcclusion(double strength) {
    return new RealTimeLighting(headlight, lights, shadows, strength);
  }
}
