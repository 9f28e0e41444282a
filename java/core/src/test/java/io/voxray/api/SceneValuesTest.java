package io.voxray.api;

import static io.voxray.testing.Refusals.assertBadArgument;
import static org.assertj.core.api.Assertions.assertThat;

import io.voxray.ClipPlane;
import io.voxray.Crop;
import io.voxray.Grid;
import io.voxray.Layer;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.Renderer;
import io.voxray.Rgb;
import io.voxray.Scene;
import io.voxray.Transform;
import io.voxray.Usage;
import io.voxray.Vec3;
import io.voxray.Volume;
import io.voxray.testing.Formula;
import io.voxray.testing.Looks;
import io.voxray.testing.OnEachBackend;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Looks, layers and scenes are values, made only by their factories and with methods. */
class SceneValuesTest {
  private static final Formula CUBE = Formula.uniform(Grid.of(4, 4, 4), 1);

  @Test
  void typesThatWillGainFieldsHaveNoPublicConstructor() {
    assertThat(List.of(Look.class, Layer.class, Scene.class, Usage.class))
        .allSatisfy(type -> assertThat(type.getConstructors()).isEmpty());
  }

  @OnEachBackend
  void equalPartsMakeEqualScenes(Renderer renderer) {
    try (Volume volume = renderer.upload(CUBE)) {
      Scene scene = Scene.of(Layer.of(volume, Looks.fog(1)));
      Scene same = Scene.of(Layer.of(volume, Looks.fog(1)));
      assertThat(scene)
          .isEqualTo(same)
          .hasSameHashCodeAs(same)
          .isNotEqualTo(Scene.of(Layer.of(volume, Looks.fog(0.5))));
      assertThat(scene.toString())
          .startsWith("Scene[layers=[Layer[volume=")
          .contains("look=Look[color=");
    }
  }

  @OnEachBackend
  void anotherVolumeOrLayerKeepsAllElse(Renderer renderer) {
    try (Volume first = renderer.upload(CUBE);
        Volume second = renderer.upload(CUBE)) {
      Crop crop = new Crop(Vec3.ZERO, new Vec3(1, 2, 3));
      ClipPlane plane = new ClipPlane(Vec3.ZERO, new Vec3(1, 0, 0));
      Layer layer = Layer.of(first, Looks.GREY_MIP).withCrop(crop).withClipPlanes(plane);
      Layer expected = Layer.of(second, Looks.GREY_MIP).withCrop(crop).withClipPlanes(plane);
      Scene scene = Scene.of(layer).withBackground(Rgb.WHITE);
      assertThat(scene.withLayers(layer.withVolume(second)))
          .isEqualTo(Scene.of(expected).withBackground(Rgb.WHITE));
      assertBadArgument("number of layers", () -> scene.withLayers());
    }
  }

  @OnEachBackend
  void aSurfaceNeedsALevel(Renderer renderer) {
    Look surface = Looks.fog(1).withMode(Mode.ISO);
    assertThat(surface.isoValue()).isEmpty();
    try (Volume volume = renderer.upload(CUBE)) {
      assertBadArgument("isoValue", () -> Layer.of(volume, surface));
      assertBadArgument("isoValue", () -> Layer.of(volume).withLook(surface));
      assertThat(Layer.of(volume, surface.withIsoValue(0)).look().isoValue()).hasValue(0);
    }
  }

  @OnEachBackend
  void matterAtAnotherScaleOrFarAwayIsRefusedByName(Renderer renderer) {
    try (Volume volume = renderer.upload(Formula.bytes(Grid.of(8, 8, 8), (i, j, k) -> i))) {
      Layer here = Layer.of(volume, Looks.fog(0.1)).withName("here");
      for (Transform transform :
          List.of(
              Transform.translation(new Vec3(1e7, 0, 0)), Transform.scaling(1e-5, 1e-5, 1e-5))) {
        Layer there = here.withTransform(transform).withName("there");
        assertBadArgument("\"there\"", () -> Scene.of(here, there));
        assertThat(Scene.of(here.withLook(Looks.GREY_MIP), there.withLook(Looks.GREY_MIP)).layers())
            .hasSize(2);
      }
    }
  }
}
