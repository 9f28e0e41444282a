package io.voxray.pictures;

import static io.voxray.pictures.Cube.ALONG_K;
import static io.voxray.pictures.Cube.GRID;
import static io.voxray.pictures.Cube.PERSPECTIVE;
import static io.voxray.testing.Looks.GREY_MIP;
import static io.voxray.testing.Looks.fog;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.voxray.Curve;
import io.voxray.Grid;
import io.voxray.Interpolation;
import io.voxray.Layer;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.Scene;
import io.voxray.Transform;
import io.voxray.Vec3;
import io.voxray.VoxelType;
import io.voxray.testing.Formula;
import io.voxray.testing.Measures;
import io.voxray.testing.OnEachBackend;
import io.voxray.testing.Stage;
import io.voxray.testing.View;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.List;

/** Raw values, in floats and in shorts. */
class ValuesTest {
  private static final Grid ODD = Grid.of(13, 7, 9).withSpacing(0.7, 0.7, 1.9);
  private static final View VIEW = View.alongK(ODD);

  @OnEachBackend
  void shortsHoldEachColumnsExactMaximumWhateverTheLook(Stage stage) {
    Formula.Values high = Formula.noise(1);
    Formula.Values low = Formula.noise(2);
    for (VoxelType type : List.of(VoxelType.UINT16, VoxelType.INT16)) {
      int lowest = type == VoxelType.INT16 ? -32_768 : 0;
      Formula.Values values = (i, j, k) -> lowest + 256 * high.at(i, j, k) + low.at(i, j, k);
      // Neither a narrow window nor clear matter may end a ray early.
      Layer layer =
          stage.layer(new Formula(ODD, type, values), GREY_MIP.withOpacity(Curve.of(0, 0)));
      assertShorts(stage, layer, type, (x, y) -> values.column(x, y, 0, 9).max().orElseThrow());
    }
  }

  @OnEachBackend
  void shortsAreRoundedAndClampedAndLowestWhereThereIsNoValue(Stage stage) {
    double[] values = {-1e9, -32_768.7, -2.6, -0.4, 0.6, 7.4, 32_767.7, 65_535.7, 1e9, Double.NaN};
    int[] signed = {-32_768, -32_768, -3, 0, 1, 7, 32_767, 32_767, 32_767, -32_768};
    int[] unsigned = {0, 0, 0, 0, 1, 7, 32_768, 65_535, 65_535, 0};
    Look nearest = GREY_MIP.withInterpolation(Interpolation.NEAREST);
    Layer layer = stage.layer(Formula.floats(ODD, (i, j, k) -> values[i % 10]), nearest);
    assertShorts(stage, layer, VoxelType.INT16, (x, y) -> signed[x % 10]);
    assertShorts(stage, layer, VoxelType.UINT16, (x, y) -> unsigned[x % 10]);
    stage.values(VIEW, layer).assertMatches((x, y) -> (float) values[x % 10], 0);
  }

  /** Also checks that the buffer is written from its position, and no further than needed. */
  private static void assertShorts(
      Stage stage, Layer layer, VoxelType type, Measures.Numbers values) {
    short[] expected = new short[13 * 7 + 2];
    Arrays.fill(expected, (short) 77);
    ShortBuffer buffer = ShortBuffer.wrap(expected.clone()).position(1);
    for (int n = 0; n < 13 * 7; n++) {
      expected[n + 1] = (short) (int) values.at(n % 13, n / 13);
    }
    stage.renderer().renderValues(Scene.of(layer), VIEW.camera(), 13, 7, type, buffer);
    assertThat(buffer.array()).isEqualTo(expected);
    assertThat(buffer.position()).isOne();
  }

  @OnEachBackend
  void projectionsAreInterpolatedToFloatPrecision(Stage stage) throws IOException {
    Formula.Values noise = Formula.noise(3);
    View view = VIEW.finer(3);
    for (VoxelType type : List.of(VoxelType.UINT8, VoxelType.UINT16, VoxelType.FLOAT32)) {
      Formula columns = new Formula(ODD, type, (i, j, k) -> noise.at(i, j, 0));
      for (Interpolation interpolation : Interpolation.values()) {
        ReferenceSampler sampler = ReferenceSampler.of(columns, interpolation);
        for (Mode mode : List.of(Mode.MIP, Mode.MINIP, Mode.AVERAGE)) {
          // A filter with 8-bit weights errs by up to 0.33 at thirds of a voxel.
          stage
              .values(
                  view,
                  stage.layer(columns, GREY_MIP.withMode(mode).withInterpolation(interpolation)))
              .assertMatches((x, y) -> sampler.inWorld(view.ray(x, y).origin()), 255 * 0x1p-14);
        }
      }
    }
  }

  @OnEachBackend
  void aRayThatMissesHasNoValueAndHiddenLayersDoNotCount(Stage stage) {
    Layer left =
        stage.solid(GRID, GREY_MIP).withTransform(Transform.translation(new Vec3(-5, 0, 0)));
    Layer hidden = stage.solid(GRID, fog(1)).withVisible(false);
    stage
        .values(ALONG_K, Scene.of(hidden, left))
        .assertMatches((x, y) -> x < 7 ? 1 : Double.NaN, 0);
  }

  @OnEachBackend
  void floatsAreWrittenFromTheBuffersPosition(Stage stage) {
    FloatBuffer buffer = FloatBuffer.wrap(new float[] {7, 7, 7, 7}).position(1);
    stage
        .renderer()
        .renderValues(Scene.of(stage.solid(GRID, GREY_MIP)), PERSPECTIVE.camera(), 2, 1, buffer);
    assertThat(buffer.array()).containsExactly(new float[] {7, 1, 1, 7}, within(1e-6f));
    assertThat(buffer.position()).isOne();
  }
}
