package io.voxray.pictures;

import static io.voxray.pictures.Cube.ALONG_K;
import static io.voxray.pictures.Cube.GRID;
import static io.voxray.pictures.Cube.PERSPECTIVE;
import static io.voxray.testing.Looks.BLUE;
import static io.voxray.testing.Looks.GREEN;
import static io.voxray.testing.Looks.RED;
import static io.voxray.testing.Looks.fog;
import static io.voxray.testing.Picture.argb;

import io.voxray.ClipPlane;
import io.voxray.ColorMap;
import io.voxray.Curve;
import io.voxray.Layer;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.Rgb;
import io.voxray.Scene;
import io.voxray.Transform;
import io.voxray.Vec3;
import io.voxray.Volume;
import io.voxray.testing.Formula;
import io.voxray.testing.OnEachBackend;
import io.voxray.testing.Stage;
import java.util.Collections;

/** Each projection keeps its own value, and their colours add. */
class AddedProjectionsTest {
  @OnEachBackend
  void eachChannelKeepsItsOwnExtreme(Stage stage) {
    stage
        .draw(
            ALONG_K,
            channel(stage, 1, RED, Mode.MIP),
            channel(stage, 2, GREEN, Mode.MINIP),
            channel(stage, 3, BLUE, Mode.AVERAGE))
        .assertMatches(
            (x, y) ->
                argb(
                    1,
                    Formula.noise(1).column(x, y, 0, 12).max().orElseThrow() / 255,
                    Formula.noise(2).column(x, y, 0, 12).min().orElseThrow() / 255,
                    Formula.noise(3).column(x, y, 0, 12).average().orElseThrow() / 255),
            1);
  }

  @OnEachBackend
  void sixteenLayersAddWithoutRoundingEach(Stage stage) {
    Layer faint = stage.solid(GRID, fog(new Rgb(1, 0.5, 0.03), 0.053).withMode(Mode.MIP));
    double alpha = 16 * 0.053;
    stage
        .draw(PERSPECTIVE, Collections.nCopies(16, faint))
        .assertUniform(argb(alpha, alpha, alpha * 0.5, alpha * 0.03), 1);
  }

  @OnEachBackend
  void coloursAndAlphasAddUpToOneAndCoverTheBackground(Stage stage) {
    Layer left =
        stage
            .solid(GRID, fog(RED, 0.7).withMode(Mode.MIP))
            .withClipPlanes(new ClipPlane(new Vec3(2, 0, 0), new Vec3(-1, 0, 0)));
    Layer right =
        stage
            .solid(GRID, fog(new Rgb(1, 1, 0), 0.6).withMode(Mode.MINIP))
            .withTransform(Transform.translation(new Vec3(4, 0, 20)));
    int[] thirds = {argb(1, 0.7, 0, 0.3), argb(1, 1, 0.6, 0), argb(1, 0.6, 0.6, 0.4)};
    ALONG_K
        .draw(stage.renderer(), Scene.of(left, right).withBackground(BLUE))
        .assertMatches((x, y) -> thirds[x / 4], 1);
  }

  @OnEachBackend
  void aProjectionStopsAtASliceAndAddsToIt(Stage stage) {
    // Whether or not a ray takes a sample on the slice, it finds no new value there.
    Formula.Values noise = Formula.noise(1);
    Volume volume = stage.upload(Formula.bytes(GRID, (i, j, k) -> k == 4 ? 0 : noise.at(i, j, k)));
    Layer slice = stage.solid(GRID, fog(new Rgb(0, 0.4, 0), 1)).withSlice(Cube.plane(-1.5));
    stage
        .draw(ALONG_K, channel(stage, 1, RED, Mode.MIP).withVolume(volume), slice)
        .assertMatches(
            (x, y) -> argb(1, noise.column(x, y, 0, 4).max().orElseThrow() / 255, 0.4, 0), 1);
  }

  private static Layer channel(Stage stage, int seed, Rgb color, Mode mode) {
    Look look = Look.of(ColorMap.of(0, Rgb.BLACK).to(255, color), Curve.ONE).withMode(mode);
    return stage.layer(Formula.bytes(GRID, Formula.noise(seed)), look);
  }
}
