package io.voxray.pictures;

import static io.voxray.pictures.Cube.ALONG_K;
import static io.voxray.pictures.Cube.GRID;
import static io.voxray.pictures.Cube.Z;
import static io.voxray.testing.Looks.GREY_MIP;
import static io.voxray.testing.Looks.greyRamp;
import static io.voxray.testing.Picture.grey;

import io.voxray.Grid;
import io.voxray.Interpolation;
import io.voxray.Layer;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.testing.Formula;
import io.voxray.testing.OnEachBackend;
import io.voxray.testing.Stage;
import io.voxray.testing.View;

/** Each value is dimmed by what lies in front of it. */
class AttenuatedMipTest {
  private static final Look LOOK = greyRamp(100, 350).withMode(Mode.ATTENUATED_MIP);

  @OnEachBackend
  void withNoAttenuationItIsTheMaximum(Stage stage) {
    Formula.Values noise = Formula.noise(1);
    Look look = GREY_MIP.withMode(Mode.ATTENUATED_MIP).withAttenuation(0);
    stage
        .draw(ALONG_K, stage.layer(Formula.bytes(GRID, noise), look))
        .assertMatches((x, y) -> grey(noise.column(x, y, 0, 12).max().orElseThrow() / 255), 0);
  }

  /** At a distance s the dimmed value is 10 s exp(-s² / 200), which peaks at s = 10. */
  @OnEachBackend
  void aRampPeaksWhereDimmingOvertakesIt(Stage stage) {
    Grid grid = Grid.of(3, 3, 30);
    View view = View.alongK(grid);
    Look look = LOOK.withAttenuation(0.5).withOpacityUnitDistance(2);
    Layer ramp = stage.layer(Formula.floats(grid, (i, j, k) -> 100 + 10 * (k - 3)), look);
    double peak = 100 * Math.exp(-0.5);
    // Counting a step's own matter, or not, moves the peak by 3.1 times the step.
    stage.values(view, ramp).assertUniform(100 + peak, 1.6);
    Layer fine = ramp.withLook(look.withStep(1 / 16.0));
    stage.values(view, fine).assertUniform(100 + peak, 0.2);
    stage.draw(view, fine).assertUniform(grey(peak / 250), 1);
    stage.depths(view, fine).assertUniform(view.depthOf(Z.times(13)), 0.125);
  }

  @OnEachBackend
  void matterAboveTheColourMapDimsNoMoreThanItsTop(Stage stage) {
    Look look =
        LOOK.withAttenuation(0.1).withInterpolation(Interpolation.NEAREST).withStep(1 / 64.0);
    Layer layer = stage.layer(Formula.floats(GRID, (i, j, k) -> k < 6 ? 600 : 2100), look);
    // One step dims it by 1.7.
    stage.values(ALONG_K, layer).assertUniform(100 + 2000 * Math.exp(-0.6), 2);
  }

  @OnEachBackend
  void theResultIsNeverBelowTheColourMap(Stage stage) {
    stage.values(ALONG_K, stage.solid(GRID, LOOK)).assertUniform(100, 1e-3);
  }
}
