package io.voxray.io;

import io.voxray.Camera;
import io.voxray.Renderer;
import io.voxray.Scene;
import io.voxray.Volume;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** A {@link SceneFile} that is ready to render. It owns the scene's volumes until it is closed. */
public final class LoadedScene implements AutoCloseable {
  private final SceneSettings settings;
  private final Scene scene;
  private final Camera camera;
  private final List<String> warnings = new ArrayList<>();

  LoadedScene(SceneSettings given, Renderer renderer, LoadOptions options) throws IOException {
    LayerSettings.Source source = given.layer().source();
    VolumeFile file = source.volume().open(options.progress());
    file.warnings().forEach(line -> warnings.add(source.volume().path() + ": " + line));
    if (file.timepoints() > 1 && source.time() == 0) {
      warnings.add(
          source.volume().path() + ": showing the first of " + file.timepoints() + " time points");
    }
    var pinned =
        new LayerSettings.Source(source.volume().pinnedTo(file), source.channel(), source.time());
    settings = given.withLayer(given.layer().withSource(pinned));
    Volume volume;
    try {
      volume = renderer.upload(file.voxels(source.channel().orElse(0), source.time()));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    try {
      Scene onBlack = Scene.of(settings.layer().toLayer(volume, options));
      scene =
          settings
              .background()
              .map(onBlack::withBackground)
              .orElseGet(onBlack::withTransparentBackground);
      camera = chooseCamera(renderer, options);
    } catch (RuntimeException | Error e) {
      volume.close();
      throw e;
    }
  }

  private Camera chooseCamera(Renderer renderer, LoadOptions options) {
    if (options.viewpoint().isEmpty() && settings.camera().isPresent()) {
      return settings.camera().get();
    }
    Camera facing =
        options
            .viewpoint()
            .map(side -> Camera.from(side, scene))
            .orElseGet(() -> Camera.suggestedFor(scene));
    return renderer.closeUp(scene, facing, (double) width() / height());
  }

  /** Returns what to draw. */
  public Scene scene() {
    return scene;
  }

  /** Returns the file's camera, or else an upright one in which the scene fills the image. */
  public Camera camera() {
    return camera;
  }

  /** Returns the image's width in pixels. */
  public int width() {
    return settings.size().width();
  }

  /** Returns the image's height in pixels. */
  public int height() {
    return settings.size().height();
  }

  /** Returns what was assumed, resampled or chosen as the volumes were read. */
  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  /** Returns a scene file that spells out every choice, and so draws this very picture. */
  public SceneFile toFile() {
    return new SceneFile(settings).withScene(scene).withCamera(camera);
  }

  /** Closes the scene's volumes. A second call does nothing. */
  @Override
  public void close() {
    scene.layers().forEach(layer -> layer.volume().close());
  }
}
