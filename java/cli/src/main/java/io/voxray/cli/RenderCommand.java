package io.voxray.cli;

import io.voxray.Annotation;
import io.voxray.Camera;
import io.voxray.Frame;
import io.voxray.Layer;
import io.voxray.Projection;
import io.voxray.Quality;
import io.voxray.Renderer;
import io.voxray.Scene;
import io.voxray.io.LoadOptions;
import io.voxray.io.LoadedScene;
import io.voxray.io.PngFiles;
import io.voxray.io.SceneFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "render", description = "Draws a scene file, or a bare volume, as a PNG.")
final class RenderCommand implements Callable<Integer> {
  @Spec CommandSpec spec;
  @Mixin DeviceOptions device;
  @Mixin VolumeOptions volume;
  @Mixin LookOptions look;
  @Mixin SliceOptions slice;

  @Parameters(
      paramLabel = "SCENE.json|VOLUME",
      description = "A scene file, or a volume's file or folder.")
  Path input;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "OUT.png",
      description = "The picture to write.")
  Path output;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      converter = ImageSize.Parser.class,
      description = "Pixels, in place of the scene's size or 1024x1024.")
  @Nullable ImageSize size;

  @Option(names = "--channel", paramLabel = "N", description = "The only channel to draw, from 0.")
  @Nullable Integer channel;

  @Option(names = "--time", paramLabel = "N", description = "The time point to draw, from 0.")
  @Nullable Integer time;

  @Option(names = "--quality", paramLabel = "QUALITY", description = "draft, default or high.")
  @Nullable Quality quality;

  @Option(names = "--annotate", description = "Adds a scale bar, and the directions.")
  boolean annotate;

  @Option(
      names = "--save-scene",
      paramLabel = "FILE.json",
      description = "Also writes every choice to a scene file, for editing.")
  @Nullable Path savedScene;

  @Override
  public Integer call() throws IOException {
    if (Inputs.isScene(input) && !volume.isEmpty()) {
      throw new ParameterException(
          spec.commandLine(), "--series and --raw are for a volume, not a scene file");
    }
    slice.check(spec.commandLine());
    Outputs.checkPng(output);
    if (savedScene != null) {
      Outputs.checkScene(savedScene);
    }
    try (ProgressLine progress = ProgressLine.of(spec.commandLine())) {
      SceneFile file = slice.applyTo(Inputs.read(input, volume.with(progress), size));
      file = channel == null ? file : file.withChannel(channel);
      render(time == null ? file : file.withTime(time), look.with(progress));
    }
    return ExitCode.OK;
  }

  private void render(SceneFile file, LoadOptions options) throws IOException {
    try (Renderer renderer = device.open(spec.commandLine());
        LoadedScene loaded = file.load(renderer, options);
        Frame frame = renderer.newFrame(loaded.width(), loaded.height())) {
      loaded.warnings().forEach(warning -> Main.noteOnSuccess(spec.commandLine(), warning));
      Scene scene = finished(loaded.scene(), loaded.camera());
      renderer.render(scene, loaded.camera(), frame);
      PngFiles.write(frame, output);
      if (savedScene != null) {
        loaded.toFile().withScene(scene).write(savedScene);
      }
    }
  }

  private Scene finished(Scene loaded, Camera camera) {
    Scene scene = quality == null ? loaded : loaded.withQuality(quality);
    if (!annotate) {
      return scene;
    }
    boolean flat =
        camera.projection() instanceof Projection.Orthographic
            && scene.layers().stream().filter(Layer::visible).allMatch(l -> l.slice().isPresent());
    return scene.withAnnotations(
        Annotation.SCALE_BAR,
        flat ? Annotation.ORIENTATION_LETTERS : Annotation.ORIENTATION_MARKER);
  }
}
