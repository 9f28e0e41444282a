package io.voxray.cli;

import io.voxray.Layer;
import io.voxray.Lighting;
import io.voxray.Limits;
import io.voxray.PathTracing;
import io.voxray.Scene;
import io.voxray.io.LightingPreset;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options that change how a scene is lit. */
final class LightingOptions {
  @Option(
      names = "--lighting",
      paramLabel = "headlight|studio|cinematic",
      description =
          "In place of the scene's: studio has soft shadows, and cinematic is path traced.")
  @Nullable LightingPreset preset;

  @Option(
      names = "--samples",
      paramLabel = "N",
      description = "Paths for each pixel of path-traced lighting.")
  @Nullable Integer samples;

  boolean isEmpty() {
    return preset == null && samples == null;
  }

  /** Returns what these options make of a scene's own lighting. */
  Lighting over(Lighting own, CommandLine command) {
    Lighting lighting = preset == null ? own : preset.lighting();
    if (samples == null) {
      return lighting;
    } else if (samples < 1 || samples > Limits.PATH_SAMPLES) {
      throw new ParameterException(
          command, "--samples must be from 1 to " + Limits.PATH_SAMPLES + ", not " + samples);
    } else if (lighting instanceof PathTracing paths) {
      return paths.withSamples(samples);
    }
    throw new ParameterException(
        command, "--samples needs path-traced lighting, such as --lighting cinematic");
  }

  static void noteIfUnlit(Scene scene, CommandLine command) {
    Lighting lighting = scene.lighting();
    if (!lighting.equals(Lighting.HEADLIGHT)
        && scene.layers().stream().noneMatch(lighting::reaches)) {
      Main.noteOnSuccess(
          command,
          "the lighting does not show: "
              + (scene.layers().stream().anyMatch(Layer::showsMatter)
                  ? "no layer has \"shading\""
                  : "projections and slices are never lit"));
    }
  }
}
