package io.voxray.io;

import io.voxray.Camera;
import io.voxray.Limits;
import io.voxray.Renderer;
import io.voxray.Scene;
import io.voxray.io.support.AtomicFile;
import io.voxray.io.support.FileErrors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A scene as a JSON file holds it: the path of a volume, its look, a camera and an image size.
 *
 * <pre>{@code
 * try (LoadedScene loaded = SceneFile.read(Path.of("bone.json")).load(renderer);
 *     Frame frame = renderer.newFrame(loaded.width(), loaded.height())) {
 *   renderer.render(loaded.scene(), loaded.camera(), frame);
 * }
 *
 * SceneFile.of(Path.of("ct.nrrd")).withScene(scene).withCamera(camera).write(Path.of("my.json"));
 * }</pre>
 *
 * <p>This is an immutable value, and holds no voxels. What it leaves unsaid is chosen from the
 * volume by {@link #load}. Reading what was written gives every number back exactly.
 */
public final class SceneFile {
  private final SceneSettings settings;

  SceneFile(SceneSettings settings) {
    this.settings = settings;
  }

  /** Returns a scene that names a volume file and leaves all else to the defaults. */
  public static SceneFile of(Path volume) {
    return of(volume, OpenOptions.DEFAULT);
  }

  /** Returns such a scene for the series or the raw layout that the options give. */
  public static SceneFile of(Path volume, OpenOptions options) {
    var reference = new VolumeReference(Links.normalize(volume), options.series(), options.raw());
    return new SceneFile(
        SceneSettings.of(
            LayerSettings.of(new LayerSettings.Source(reference, OptionalInt.empty(), 0))));
  }

  /**
   * Reads a scene file, without opening its volume.
   *
   * @throws IOException with the line and the key, if a key is unknown, repeated or has a bad value
   */
  public static SceneFile read(Path file) throws IOException {
    try {
      return new SceneFile(SceneReader.read(file));
    } catch (IOException e) {
      throw FileErrors.about(file, e);
    }
  }

  /**
   * Writes this scene, with the volume's path relative to the file, or to its target if it is a
   * link.
   *
   * @throws IOException if the file cannot be written, in which case it is as it was
   */
  public void write(Path file) throws IOException {
    AtomicFile.write(file, out -> SceneWriter.write(settings, file, out));
  }

  /**
   * Returns this with the look, the cuts and the background of a scene. The volume's path stays.
   */
  public SceneFile withScene(Scene scene) {
    LayerSettings layer = LayerSettings.of(settings.layer().source(), scene.layers().get(0));
    return new SceneFile(
        new SceneSettings(layer, scene.background(), settings.camera(), settings.size()));
  }

  /** Returns this with another camera. */
  public SceneFile withCamera(Camera camera) {
    return new SceneFile(
        new SceneSettings(
            settings.layer(), settings.background(), Optional.of(camera), settings.size()));
  }

  /** Returns this with another image size, from 1 to {@link Limits#IMAGE_SIDE} pixels a side. */
  public SceneFile withSize(int width, int height) {
    var size = new SceneSettings.Size(width, height);
    return new SceneFile(
        new SceneSettings(settings.layer(), settings.background(), settings.camera(), size));
  }

  /** Returns this showing one channel of its volume, counted from 0. */
  public SceneFile withChannel(int channel) {
    LayerSettings.Source old = settings.layer().source();
    return withSource(new LayerSettings.Source(old.volume(), OptionalInt.of(channel), old.time()));
  }

  /** Returns this showing another time point of its volume, counted from 0. */
  public SceneFile withTime(int time) {
    LayerSettings.Source old = settings.layer().source();
    return withSource(new LayerSettings.Source(old.volume(), old.channel(), time));
  }

  private SceneFile withSource(LayerSettings.Source source) {
    return new SceneFile(settings.withLayer(settings.layer().withSource(source)));
  }

  /**
   * Uploads the volume and fills in the defaults.
   *
   * @throws IOException if the volume cannot be read
   */
  public LoadedScene load(Renderer renderer) throws IOException {
    return load(renderer, LoadOptions.DEFAULT);
  }

  /**
   * Loads this with another preset, mode or viewpoint, or with a listener.
   *
   * @throws IOException if the volume cannot be read
   */
  public LoadedScene load(Renderer renderer, LoadOptions options) throws IOException {
    return new LoadedScene(settings, renderer, options);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SceneFile file && settings.equals(file.settings);
  }

  @Override
  public int hashCode() {
    return settings.hashCode();
  }

  @Override
  public String toString() {
    return settings.toString();
  }
}
