package io.voxray.pictures;

import static io.voxray.pictures.Cube.FRONT;
import static io.voxray.pictures.Cube.UP;
import static org.assertj.core.api.Assertions.assertThat;

import io.voxray.Backend;
import io.voxray.Curve;
import io.voxray.Grid;
import io.voxray.Layer;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.Renderer;
import io.voxray.Scene;
import io.voxray.Shading;
import io.voxray.Transform;
import io.voxray.Vec3;
import io.voxray.Volume;
import io.voxray.VoxelType;
import io.voxray.testing.Formula;
import io.voxray.testing.Looks;
import io.voxray.testing.OnEachBackend;
import io.voxray.testing.Picture;
import io.voxray.testing.Stage;
import io.voxray.testing.View;
import java.util.List;

/** After a lit volume's first frames a GPU bakes its gradients. The picture must not show it. */
class RepeatedFramesTest {
  private static final Grid GRID = Grid.of(12, 12, 12);

  @OnEachBackend
  void litFramesStayWithinOneLevelOfTheFirst(Renderer renderer) {
    for (int seed = 0; seed < 10; seed++) {
      RandomScene scene = new RandomScene(seed, Mode.COMPOSITE);
      try (Volume volume = renderer.upload(scene.voxels)) {
        Layer layer = scene.layer(volume);
        assertSteady(
            renderer, scene.view, layer.withLook(layer.look().withShading(Shading.DEFAULT)));
      }
    }
  }

  @OnEachBackend
  void uniformMatterGainsNoGradient(Renderer renderer) {
    View slanted = new View(View.alongK(GRID).camera().orbit(25, 15), 24, 24);
    for (VoxelType type : List.of(VoxelType.UINT8, VoxelType.INT16, VoxelType.FLOAT32)) {
      try (Volume volume = renderer.upload(new Formula(GRID, type, (i, j, k) -> i < 9 ? 77 : 3))) {
        assertSteady(
            renderer, slanted, Layer.of(volume, Looks.fog(0.3).withShading(Shading.DEFAULT)));
      }
    }
  }

  @OnEachBackend
  void anUpdateReachesTheBakedGradients(Renderer renderer) {
    View view = View.alongK(GRID);
    Look lit = Looks.fog(0.3).withShading(Shading.DEFAULT);
    Formula after = Formula.bytes(GRID, (i, j, k) -> 20 * k);
    try (Volume volume = renderer.upload(Formula.bytes(GRID, (i, j, k) -> 20 * i))) {
      Layer layer = Layer.of(volume, lit);
      assertSteady(renderer, view, layer);
      volume.update(0, 0, 0, after);
      view.draw(renderer, layer).assertMatches(view.draw(renderer, after, lit), 1);
      assertSteady(renderer, view, layer);
    }
  }

  @OnEachBackend
  void litLayersStayWithinOneLevelOfTheirFirstFrame(Stage stage) {
    Look lit = Looks.white(Curve.of(20, 0).to(255, 0.4)).withShading(Shading.DEFAULT);
    Layer ball = stage.layer(Cube.ball(Cube.GRID, Vec3.ZERO), lit);
    Layer finer = stage.layer(Cube.ball(Cube.GRID.withSpacing(0.7, 0.9, 0.8), FRONT), lit);
    // One volume's gradients serve two layers that are turned differently.
    Layer turned =
        ball.withTransform(Transform.rotation(UP, 70).then(Transform.scaling(1, 0.5, 1.5)));
    Layer surface = finer.withLook(lit.withMode(Mode.ISO).withIsoValue(120));
    assertSteady(stage.renderer(), Cube.FROM_AFAR, ball, finer, turned, surface);
  }

  private static void assertSteady(Renderer renderer, View view, Layer... layers) {
    Scene scene = Scene.of(layers).withTransparentBackground();
    Picture first = view.draw(renderer, scene);
    // Baking starts once the frames have had a sixteenth as many pixels as there are voxels.
    long frames =
        2L * layers.length
            + layers[0].volume().grid().region().voxelCount() / 16 / first.pixels().count();
    for (int frame = 0; frame < frames; frame++) {
      view.draw(renderer, scene).assertMatches(first, 1);
    }
    if (renderer.device().backend() == Backend.CUDA) {
      assertThat(renderer.device().usage().cacheBytes()).as("the cache").isPositive();
    }
  }
}
