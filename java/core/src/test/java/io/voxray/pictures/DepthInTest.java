package io.voxray.pictures;

import static io.voxray.pictures.Cube.ALONG_K;
import static io.voxray.pictures.Cube.GRID;
import static io.voxray.pictures.Cube.VIEWS;
import static io.voxray.testing.Looks.extinction;
import static io.voxray.testing.Looks.fog;
import static io.voxray.testing.Looks.greyRamp;
import static io.voxray.testing.Looks.through;
import static io.voxray.testing.Looks.unlit;
import static io.voxray.testing.Picture.grey;
import static io.voxray.testing.Picture.white;
import static org.assertj.core.api.Assertions.assertThat;

import io.voxray.Frame;
import io.voxray.Labels;
import io.voxray.Layer;
import io.voxray.Mode;
import io.voxray.Pixels;
import io.voxray.Quality;
import io.voxray.Rgb;
import io.voxray.Scene;
import io.voxray.Vec3;
import io.voxray.testing.Formula;
import io.voxray.testing.Measures;
import io.voxray.testing.OnEachBackend;
import io.voxray.testing.Picture;
import io.voxray.testing.Stage;
import io.voxray.testing.View;
import java.nio.FloatBuffer;
import java.util.List;

/** An application's own geometry ends each ray. */
class DepthInTest {
  /** Gives each pixel its own z, from in front of the cube to behind it. */
  private static final Measures.Numbers GEOMETRY =
      (x, y) -> Formula.noise(1).at(x, y, 0) / 16 - 7.97;

  @OnEachBackend
  void onlyTheMatterInFrontIsDrawn(Stage stage) {
    Layer matter = stage.solid(GRID, fog(0.06));
    for (View view : VIEWS) {
      Measures.Numbers length =
          (x, y) ->
              Math.max(0, Math.min(GEOMETRY.at(x, y) + 6, 12)) / view.ray(x, y).direction().z();
      draw(stage, view, matter).assertMatches((x, y) -> white(through(length.at(x, y), 0.06)), 1);
      draw(stage, view, matter, matter)
          .assertMatches((x, y) -> white(through(2 * length.at(x, y), 0.06)), 1);
      draw(stage, view, matter.withLook(fog(0.06).withMode(Mode.ADDITIVE)))
          .assertMatches((x, y) -> white(length.at(x, y) * extinction(0.06)), 1);
    }
  }

  @OnEachBackend
  void surfacesAndSlicesBehindItAreHidden(Stage stage) {
    Layer iso =
        stage.layer(Formula.inWorld(GRID, Vec3::z), fog(1).withMode(Mode.ISO).withIsoValue(1));
    Layer label =
        stage.layer(
            Formula.bytes(GRID, (i, j, k) -> k < 7 ? 0 : 1),
            unlit(Labels.ALL.withColor(1, Rgb.WHITE)));
    for (View view : VIEWS) {
      for (Layer layer : List.of(iso, label, iso.withSlice(Cube.plane(1)))) {
        draw(stage, view, layer).assertMatches((x, y) -> white(GEOMETRY.at(x, y) > 1 ? 1 : 0), 0);
      }
    }
  }

  @OnEachBackend
  void aProjectionLeavesOutWhatIsBehindIt(Stage stage) {
    Layer ramp =
        stage.layer(
            Formula.inWorld(GRID, Vec3::z), greyRamp(-6, 6).withMode(Mode.MIP).withStep(1 / 32.0));
    for (View view : VIEWS) {
      draw(stage, view, ramp)
          .assertMatches(
              (x, y) -> {
                double z = GEOMETRY.at(x, y);
                return z < -6 ? 0 : grey((Math.max(-5.5, Math.min(z, 5.5)) + 6) / 12);
              },
              2);
    }
  }

  @OnEachBackend
  void infinityAndNanHideNothingAndGeometryAtOrBehindTheEyeHidesAll(Stage stage) {
    float[] depths = {-1, Float.POSITIVE_INFINITY, Float.NaN, Float.MAX_VALUE, 0, -5};
    FloatBuffer buffer = FloatBuffer.wrap(depths).position(1).asReadOnlyBuffer();
    Scene scene = Scene.of(stage.solid(GRID, fog(1))).withTransparentBackground();
    for (Quality quality : List.of(Quality.DEFAULT, Quality.HIGH)) {
      int[] pixels = new int[5];
      stage
          .renderer()
          .render(
              scene.withQuality(quality),
              ALONG_K.camera().zoom(12),
              Pixels.of(pixels, 5, 1),
              buffer);
      assertThat(pixels).containsExactly(white(1), white(1), white(1), 0, 0);
    }
    assertThat(buffer.position()).isOne();
  }

  private static Picture draw(Stage stage, View view, Layer... layers) {
    FloatBuffer depths = FloatBuffer.allocate(view.width() * view.height());
    for (int n = 0; n < depths.limit(); n++) {
      int x = n % view.width();
      int y = n / view.width();
      depths.put(n, (float) view.depthOf(view.ray(x, y).on(Cube.plane(GEOMETRY.at(x, y)))));
    }
    try (Frame frame = stage.renderer().newFrame(view.width(), view.height())) {
      stage
          .renderer()
          .render(Scene.of(layers).withTransparentBackground(), view.camera(), frame, depths);
      return Picture.of(frame);
    }
  }
}
