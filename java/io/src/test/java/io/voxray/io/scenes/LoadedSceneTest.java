package io.voxray.io.scenes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.voxray.Camera;
import io.voxray.ClipPlane;
import io.voxray.ColorMap;
import io.voxray.Curve;
import io.voxray.Frame;
import io.voxray.Layer;
import io.voxray.Look;
import io.voxray.Renderer;
import io.voxray.Rgb;
import io.voxray.Scene;
import io.voxray.Vec3;
import io.voxray.io.LoadedScene;
import io.voxray.io.PngFiles;
import io.voxray.io.SceneFile;
import io.voxray.io.testing.NrrdSamples;
import io.voxray.testing.OnEachBackend;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

class LoadedSceneTest {
  private static final String CUBE = "type: uchar; dimension: 3; sizes: 8 8 8; encoding: ";

  @TempDir Path folder;
  private Path volume;

  @BeforeEach
  void writeAHalfFullCube() throws IOException {
    byte[] voxels = new byte[512];
    Arrays.fill(voxels, 0, 256, (byte) 100);
    volume = NrrdSamples.write(folder, CUBE + "raw", voxels);
  }

  private LoadedScene load(Renderer renderer, String keys) throws IOException {
    String json = "{\"volume\": \"sample.nrrd\", " + keys + "}";
    return SceneFile.read(Files.writeString(folder.resolve("a.json"), json)).load(renderer);
  }

  private Look look(Renderer renderer, String keys) throws IOException {
    try (LoadedScene loaded = load(renderer, keys)) {
      return loaded.scene().layers().get(0).look();
    }
  }

  @OnEachBackend
  void aBareVolumeGetsTheSuggestedLookAndAFittedCamera(Renderer renderer) throws IOException {
    Layer layer;
    try (LoadedScene loaded = SceneFile.of(volume).withSize(100, 200).load(renderer)) {
      layer = loaded.scene().layers().get(0);
      assertThat(loaded.scene()).isEqualTo(Scene.of(Layer.of(layer.volume())));
      assertThat(loaded.camera())
          .isEqualTo(renderer.closeUp(loaded.scene(), Camera.suggestedFor(loaded.scene()), 0.5));
    }
    assertThatIllegalStateException().isThrownBy(layer.volume()::range);
  }

  @OnEachBackend
  void missingTablesFollowTheMode(Renderer renderer) throws IOException {
    Look suggested = look(renderer, "\"mode\": \"composite\"");
    assertThat(look(renderer, "\"opacity\": [[0, 0.5]]"))
        .isEqualTo(Look.of(suggested.color(), Curve.of(0, 0.5)));
    assertThat(look(renderer, "\"color\": [[0, 0, 0, 0]]"))
        .isEqualTo(Look.of(ColorMap.of(0, Rgb.BLACK), suggested.opacity()));
    ColorMap grays = look(renderer, "\"mode\": \"mip\"").color();
    assertThat(List.of(grays.at(0), grays.at(100))).containsExactly(Rgb.BLACK, Rgb.WHITE);
    assertThat(look(renderer, "\"mode\": \"iso\"").isoValue().orElseThrow()).isBetween(40.0, 60.0);
    assertThat(look(renderer, "\"mode\": \"iso\", \"isoValue\": 1").opacity()).isEqualTo(Curve.ONE);
  }

  @OnEachBackend
  void anImageIsSeenFaceOnWithItsFirstRowAtTheTop(Renderer renderer) throws IOException {
    String image = "type: uchar; dimension: 2; sizes: 2 2; encoding: raw";
    NrrdSamples.write(folder, image, new byte[] {9, 0, 0, 0});
    String keys = "\"mode\": \"mip\", \"interpolation\": \"nearest\", \"size\": [8, 8]";
    try (LoadedScene loaded = load(renderer, keys)) {
      BufferedImage picture =
          renderer.render(loaded.scene(), Camera.suggestedFor(loaded.scene()), 8, 8);
      assertThat(picture.getRGB(3, 3, 2, 2, null, 0, 2))
          .containsExactly(0xFFFFFFFF, 0xFF000000, 0xFF000000, 0xFF000000);
    }
  }

  @OnEachBackend
  void aSavedSceneDrawsTheSamePicture(Renderer renderer) throws IOException {
    Path saved = folder.resolve("saved.json");
    try (LoadedScene first = SceneFile.of(volume).load(renderer);
        Frame frame = renderer.newFrame(40, 30)) {
      ClipPlane cut = new ClipPlane(new Vec3(3, 3, 3), new Vec3(1, 1, 0));
      Scene scene =
          Scene.of(first.scene().layers().get(0).withClipPlanes(cut)).withTransparentBackground();
      Camera camera = first.camera().orbit(31, 17);
      renderer.render(scene, camera, frame);
      int[] expected = frame.toImage().getRGB(0, 0, 40, 30, null, 0, 40);
      SceneFile.of(volume).withScene(scene).withCamera(camera).write(saved);

      try (LoadedScene second = SceneFile.read(saved).load(renderer)) {
        renderer.render(second.scene(), second.camera(), frame);
      }
      PngFiles.write(frame, folder.resolve("a.png"));
      BufferedImage png = ImageIO.read(folder.resolve("a.png").toFile());
      assertThat(frame.toImage().getRGB(0, 0, 40, 30, null, 0, 40)).isEqualTo(expected);
      assertThat(png.getRGB(0, 0)).isZero();
      assertThat(png.getRGB(20, 18) >>> 24).isPositive().isEqualTo(frame.pixel(20, 18) >>> 24);
    }
  }

  @OnEachBackend
  void aFailureInMidReadIsAnIoExceptionAndLeaksNothing(Renderer renderer) throws IOException {
    byte[] packed = NrrdSamples.gzip(new byte[512]);
    packed[packed.length - 5] = (byte) ~packed[packed.length - 5];
    NrrdSamples.write(folder, CUBE + "gzip", packed);
    int handles = renderer.device().usage().liveHandles();
    assertThatIOException()
        .isThrownBy(() -> SceneFile.of(volume).load(renderer))
        .withMessageContaining("corrupt");
    assertThat(renderer.device().usage().liveHandles()).isEqualTo(handles);
  }
}
