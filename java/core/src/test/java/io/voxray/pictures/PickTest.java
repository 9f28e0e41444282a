package io.voxray.pictures;

import static io.voxray.pictures.Cube.ALONG_K;
import static io.voxray.pictures.Cube.GRID;
import static io.voxray.pictures.Cube.VIEWS;
import static io.voxray.pictures.Cube.Z;
import static io.voxray.testing.Looks.GREY_MIP;
import static io.voxray.testing.Looks.extinction;
import static io.voxray.testing.Looks.fog;
import static io.voxray.testing.Looks.greyRamp;
import static io.voxray.testing.Looks.through;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.voxray.Curve;
import io.voxray.Grid;
import io.voxray.Labels;
import io.voxray.Layer;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.Pick;
import io.voxray.Scene;
import io.voxray.Segmentation;
import io.voxray.Segmentation.Use;
import io.voxray.Slice;
import io.voxray.Transform;
import io.voxray.Vec3;
import io.voxray.Volume;
import io.voxray.VoxelType;
import io.voxray.testing.Formula;
import io.voxray.testing.Measures;
import io.voxray.testing.OnEachBackend;
import io.voxray.testing.Stage;
import io.voxray.testing.View;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;

/** What lies under a pixel. */
class PickTest {
  private static final Formula NUMBERED =
      new Formula(GRID, VoxelType.UINT16, (i, j, k) -> 1 + i + 12 * j + 144 * k);

  @OnEachBackend
  void aPickLiesOnItsPixelAtItsDepthAndNamesTheNearestVoxel(Stage stage) {
    Formula ball = Cube.ball(GRID, new Vec3(0.4, -0.3, 0.2));
    Look look = greyRamp(0, 255).withOpacity(Curve.of(0, 0.2).to(255, 0.9)).withIsoValue(130);
    Layer moved = stage.layer(ball, look).withTransform(Transform.rotation(new Vec3(1, 2, 3), 8));
    List<Layer> layers = new ArrayList<>();
    for (Mode mode : EnumSet.complementOf(EnumSet.of(Mode.MINIP, Mode.LABELS))) {
      layers.add(moved.withLook(look.withMode(mode)));
    }
    layers.add(moved.withSlice(Slice.of(Z, new Vec3(1, 1, 3))));
    for (View view : VIEWS) {
      for (Layer layer : layers) {
        Measures depths = stage.depths(view, layer);
        for (int x = 5; x < 14; x += 2) {
          int y = x - 2;
          if (Double.isFinite(depths.at(x, y)) || x == 9) {
            Pick pick = stage.pick(view, x, y, layer).orElseThrow();
            Vec3 pixel =
                view.camera().toPixel(pick.world(), view.width(), view.height()).orElseThrow();
            assertThat(pixel.minus(new Vec3(x + 0.5, y + 0.5, depths.at(x, y))).length())
                .as("the error of %s in %s", pick, layer.look().mode())
                .isLessThan(0.01);
            assertNearestVoxel(pick, Scene.of(layer).gridOf(0), ball);
          }
        }
      }
    }
  }

  private static void assertNearestVoxel(Pick pick, Grid grid, Formula voxels) {
    Vec3 off = grid.toIndex(pick.world()).minus(new Vec3(pick.i(), pick.j(), pick.k()));
    assertThat(List.of(off.x(), off.y(), off.z())).allMatch(part -> Math.abs(part) < 0.501);
    assertThat(pick.value()).isEqualTo((float) voxels.values().at(pick.i(), pick.j(), pick.k()));
  }

  @OnEachBackend
  void aProjectionGivesTheVoxelThatItShows(Stage stage) {
    Volume volume =
        stage.upload(
            new Formula(GRID, VoxelType.INT16, (i, j, k) -> k == i ? 900 : k == j ? -700 : 5));
    Look look = greyRamp(-1000, 1000);
    for (Mode mode : List.of(Mode.MIP, Mode.ATTENUATED_MIP, Mode.AVERAGE, Mode.ADDITIVE)) {
      assertPick(stage, new Found(0, 3, 900, 0), Layer.of(volume, look.withMode(mode)));
    }
    assertPick(stage, new Found(0, 8, -700, 0), Layer.of(volume, look.withMode(Mode.MINIP)));
  }

  @OnEachBackend
  void itNamesTheLayerThatShowsMostAndCountsHiddenOnes(Stage stage) {
    Layer haze = stage.solid(GRID, fog(0.02));
    Layer hidden = haze.withLook(fog(1)).withVisible(false);
    // Together they block half the light 2.8 into the cube.
    assertPick(stage, numbered(2, 2, 0), hidden, haze, stage.layer(NUMBERED, fog(0.2)));
    Layer surface = stage.layer(NUMBERED, fog(1).withMode(Mode.ISO).withIsoValue(1100));
    assertPick(stage, numbered(0, 7, 0), surface, haze);
    Layer dim = haze.withLook(GREY_MIP);
    assertPick(stage, numbered(1, 11, 0), dim, stage.layer(NUMBERED, GREY_MIP), dim);
  }

  @OnEachBackend
  void ofSlicesInOnePlaneTheLastIsPicked(Stage stage) {
    Layer slice = stage.layer(NUMBERED, GREY_MIP).withSlice(Cube.plane(0.4));
    assertPick(stage, numbered(1, 6, 0), slice, slice, slice.withSlice(Cube.plane(3)));
  }

  @OnEachBackend
  void itGivesTheLabelOfALayerOrOfItsSegmentation(Stage stage) {
    int label = 1 + 3 + 12 * 8 + 144 * 5;
    Labels one = Labels.NONE.withVisible(label, true);
    Layer labels = stage.layer(NUMBERED, Look.of(one));
    assertPick(stage, numbered(0, 5, label), labels);
    assertPick(stage, numbered(0, 5, label), labels.withSlice(Cube.plane(-0.5)));
    Layer matter = stage.solid(GRID, fog(0.9));
    assertPick(
        stage,
        new Found(0, 5, 1, label),
        matter.withSegmentation(new Segmentation(labels.volume(), one, Use.MASK)));
    assertThat(stage.pick(ALONG_K, 4, 8, labels)).isEmpty();
  }

  @OnEachBackend
  void faintMatterIsPickedWhereHalfOfItsOpacityIsReached(Stage stage) {
    double reach = extinction(through(12, 0.03) / 2) / extinction(0.03);
    Pick pick = stage.pick(ALONG_K, 3, 8, stage.solid(GRID, fog(0.03))).orElseThrow();
    assertThat(pick.world().z()).isCloseTo(reach - 6, within(0.05));
    assertThat(stage.pick(ALONG_K, 3, 8, stage.solid(GRID, fog(0.0005)))).isEmpty();
    assertThat(stage.pick(Cube.FROM_AFAR, 0, 0, stage.solid(GRID, fog(1)))).isEmpty();
  }

  /** What is under pixel (3, 8). A label of 0 is none. */
  private record Found(int layer, int k, double value, int label) {}

  private static Found numbered(int layer, int k, int label) {
    return new Found(layer, k, NUMBERED.values().at(3, 8, k), label);
  }

  private static void assertPick(Stage stage, Found expected, Layer... layers) {
    Pick pick = stage.pick(ALONG_K, 3, 8, layers).orElseThrow();
    assertThat(List.of(pick.i(), pick.j())).containsExactly(3, 8);
    assertThat(new Found(pick.layer(), pick.k(), pick.value(), pick.label().orElse(0)))
        .isEqualTo(expected);
  }
}
