package io.voxray;

import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;

/**
 * Lighting that follows light as it scatters. A look's colour is the share of the light that its
 * matter scatters, and the rest is absorbed. Start from {@link Lighting#CINEMATIC} or {@link #in}.
 *
 * <p>{@link Renderer#render} takes all the samples at once, and {@link Renderer#refine} a few at a
 * time. Either way, a scene's {@linkplain Scene#seed seed} always gives the same picture.
 *
 * @param samples the paths for each pixel: four times as many halve the noise
 * @param environment the light from all around
 * @param lights the lights beside it
 * @param bounces how often a path may scatter; if empty, until it leaves or is absorbed
 * @param exposure in stops: each doubles the light
 * @param toneMap how the light becomes a pixel
 * @param depthOfField the camera's lens
 */
public record PathTracing(
    int samples,
    Environment environment,
    List<DirectionalLight> lights,
    OptionalInt bounces,
    double exposure,
    ToneMap toneMap,
    DepthOfField depthOfField)
    implements Lighting {
  private static final int DEFAULT_SAMPLES = 256;
  private static final int DRAFT_SAMPLES = 4;

  /** Checks the ranges. */
  public PathTracing {
    Check.count("the number of samples", samples, Limits.PATH_SAMPLES);
    Objects.requireNonNull(environment, "environment");
    lights = List.copyOf(lights);
    Check.between("the number of lights", lights.size(), 0, Limits.LIGHTS);
    Check.between("the number of bounces", bounces.orElse(0), 0, Limits.BOUNCES);
    Check.between("the exposure", exposure, -Limits.EXPOSURE, Limits.EXPOSURE);
    Objects.requireNonNull(toneMap, "toneMap");
    Objects.requireNonNull(depthOfField, "depthOfField");
  }

  /** Returns 256 samples of an environment's light alone, with filmic tones. */
  public static PathTracing in(Environment environment) {
    return new PathTracing(
        DEFAULT_SAMPLES,
        environment,
        List.of(),
        OptionalInt.empty(),
        0,
        ToneMap.FILMIC,
        DepthOfField.NONE);
  }

  @Override
  public boolean reaches(Layer layer) {
    return layer.showsMatter();
  }

  @Override
  public boolean occludes() {
    return true;
  }

  int samplesAt(Quality quality) {
    return quality == Quality.DRAFT ? Math.min(samples, DRAFT_SAMPLES) : samples;
  }

  /** Returns this lighting with another number of samples. */
  public PathTracing withSamples(int count) {
    return new PathTracing(count, environment, lights, bounces, exposure, toneMap, depthOfField);
  }

  /** Returns this lighting in another environment. */
  public PathTracing withEnvironment(Environment other) {
    return new PathTracing(samples, other, lights, bounces, exposure, toneMap, depthOfField);
  }

  /** Returns this lighting with these lights in place of its own. */
  public PathTracing withLights(DirectionalLight... others) {
    return new PathTracing(
        samples, environment, List.of(others), bounces, exposure, toneMap, depthOfField);
  }

  /** Returns this lighting with paths that scatter at most so often; 1 is single scattering. */
  public PathTracing withBounces(int most) {
    return new PathTracing(
        samples, environment, lights, OptionalInt.of(most), exposure, toneMap, depthOfField);
  }

  /** Returns this lighting at another exposure, in stops. */
  public PathTracing withExposure(double stops) {
    return new PathTracing(samples, environment, lights, bounces, stops, toneMap, depthOfField);
  }

  /** Returns this lighting with another tone map. */
  public PathTracing withToneMap(ToneMap other) {
    return new PathTracing(samples, environment, lights, bounces, exposure, other, depthOfField);
  }

  /** Returns this lighting through another lens. */
  public PathTracing withDepthOfField(DepthOfField lens) {
    return new PathTracing(samples, environment, lights, bounces, exposure, toneMap, lens);
  }
}
