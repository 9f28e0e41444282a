package io.voxray.pictures;

import static io.voxray.testing.Looks.GREY_MIP;
import static io.voxray.testing.Looks.extinction;
import static io.voxray.testing.Looks.fog;
import static io.voxray.testing.Looks.through;
import static io.voxray.testing.Looks.unlit;
import static io.voxray.testing.Picture.argb;
import static io.voxray.testing.Picture.grey;
import static io.voxray.testing.Picture.white;

import io.voxray.Grid;
import io.voxray.Interpolation;
import io.voxray.Labels;
import io.voxray.Layer;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.Renderer;
import io.voxray.Rgb;
import io.voxray.Segmentation;
import io.voxray.Segmentation.Use;
import io.voxray.Shading;
import io.voxray.Slice;
import io.voxray.Volume;
import io.voxray.testing.Formula;
import io.voxray.testing.Looks;
import io.voxray.testing.OnEachBackend;
import io.voxray.testing.Stage;
import io.voxray.testing.View;
import java.util.List;

/** NaN and the infinities are empty space, one voxel wide. */
class GapsTest {
  private static final Grid GRID = Grid.of(9, 7, 12);

  /** Four pixels a voxel, so that most rays interpolate between a gap and its neighbours. */
  private static final View VIEW = View.alongK(GRID).finer(4);

  private static final double[] GAPS = {
    Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY
  };

  @OnEachBackend
  void aGapAbsorbsNothingAndDoesNotSpread(Renderer renderer) {
    Look fog = fog(0.1);
    for (double gap : GAPS) {
      Formula voxels = Formula.floats(GRID, (i, j, k) -> i == 4 && j == 3 && k % 3 == 1 ? gap : 1);
      for (Look look :
          List.of(fog, fog.withStep(0.25), fog.withInterpolation(Interpolation.NEAREST))) {
        VIEW.draw(renderer, voxels, look)
            .assertMatches((x, y) -> white(through(x / 4 == 4 && y / 4 == 3 ? 8 : 12, 0.1)), 1);
      }
    }
  }

  @OnEachBackend
  void thinMatterAmongGapsKeepsItsThickness(Renderer renderer) {
    Formula voxels = Formula.floats(GRID, (i, j, k) -> k == i ? 1 : Double.NaN);
    VIEW.draw(renderer, voxels, fog(0.4)).assertUniform(white(0.4), 1);
  }

  @OnEachBackend
  void projectionsLeaveGapsOut(Renderer renderer) {
    for (double gap : GAPS) {
      Formula voxels =
          Formula.floats(GRID, (i, j, k) -> i == 2 || (i + j + k) % 3 == 0 ? gap : 100);
      for (Mode mode : List.of(Mode.MIP, Mode.MINIP, Mode.AVERAGE)) {
        VIEW.draw(renderer, voxels, Looks.GREY_MIP.withMode(mode))
            .assertMatches((x, y) -> x / 4 == 2 ? 0 : grey(100 / 255.0), 0);
      }
    }
  }

  @OnEachBackend
  void aGapMakesNoSurfaceAndLeavesTheRealOne(Renderer renderer) {
    Look surface = fog(0.4).withMode(Mode.ISO).withIsoValue(8.3);
    for (double gap : GAPS) {
      Formula voxels = Formula.floats(GRID, (i, j, k) -> k == 3 || (k == 11 && i < 4) ? gap : k);
      VIEW.draw(renderer, voxels, surface).assertUniform(white(0.4), 0);
    }
  }

  @OnEachBackend
  void lightDoesNotTurnBlackBesideAGap(Renderer renderer) {
    Look lit = fog(0.1).withShading(new Shading(0.5, 0.5, 0, 1));
    double alpha = through(11, 0.1);
    for (double gap : GAPS) {
      VIEW.draw(renderer, Formula.floats(GRID, (i, j, k) -> k == 5 ? gap : 0), lit)
          .assertUniform(argb(alpha, alpha / 2, alpha / 2, alpha / 2), 1);
    }
  }

  @OnEachBackend
  void aGapAddsNothingAndDimsNothing(Stage stage) {
    for (double gap : GAPS) {
      Formula voxels = Formula.floats(GRID, (i, j, k) -> i == 2 || k < 4 ? gap : 100);
      stage
          .draw(VIEW, stage.layer(voxels, fog(0.05).withMode(Mode.ADDITIVE)))
          .assertMatches((x, y) -> x / 4 == 2 ? 0 : white(8 * extinction(0.05)), 1);
      // The first half voxel of matter dims itself by 0.4 at most.
      stage
          .values(VIEW, stage.layer(voxels, GREY_MIP.withMode(Mode.ATTENUATED_MIP)))
          .assertMatches((x, y) -> x / 4 == 2 ? Double.NaN : 100, 0.4);
    }
  }

  @OnEachBackend
  void aGapDoesNotSpreadInASliceOrASlab(Stage stage) {
    Slice plane = Cube.plane(5.3);
    for (double gap : GAPS) {
      Volume volume = stage.upload(Formula.floats(GRID, (i, j, k) -> i == 2 || k == 6 ? gap : 100));
      for (Interpolation interpolation : Interpolation.values()) {
        for (Mode mode : List.of(Mode.MIP, Mode.MINIP, Mode.AVERAGE)) {
          for (Slice slice : List.of(plane, plane.withThickness(5))) {
            Look look = GREY_MIP.withMode(mode).withInterpolation(interpolation);
            Layer layer = Layer.of(volume, look).withSlice(slice);
            stage.values(VIEW, layer).assertMatches((x, y) -> x / 4 == 2 ? Double.NaN : 100, 1e-3);
            stage.draw(VIEW, layer).assertMatches((x, y) -> x / 4 == 2 ? 0 : grey(100 / 255.0), 0);
          }
        }
      }
    }
  }

  @OnEachBackend
  void aGapInOneLayerLeavesTheOthers(Stage stage) {
    Layer whole = stage.solid(GRID, fog(0.1));
    for (double gap : GAPS) {
      Layer holed = stage.layer(Formula.floats(GRID, (i, j, k) -> k < i ? gap : 1), fog(0.1));
      stage.draw(VIEW, whole, holed).assertMatches((x, y) -> white(through(24 - x / 4, 0.1)), 1);
    }
  }

  @OnEachBackend
  void aGapIsNoLabel(Stage stage) {
    Labels labels = Labels.ALL.withColor(1, Rgb.WHITE);
    for (double gap : GAPS) {
      Volume volume = stage.upload(Formula.floats(GRID, (i, j, k) -> i == 2 ? gap : 1));
      Layer masked =
          stage.solid(GRID, fog(1)).withSegmentation(new Segmentation(volume, labels, Use.MASK));
      for (Layer layer : List.of(Layer.of(volume, unlit(labels)), masked)) {
        stage.draw(VIEW, layer).assertMatches((x, y) -> white(x / 4 == 2 ? 0 : 1), 0);
      }
    }
  }

  @OnEachBackend
  void aVolumeOfGapsIsEmptyInEveryMode(Renderer renderer) {
    for (Mode mode : Mode.values()) {
      VIEW.draw(
              renderer,
              Formula.floats(GRID, (i, j, k) -> GAPS[k % 3]),
              fog(1).withMode(mode).withIsoValue(0))
          .assertUniform(0, 0);
    }
  }
}
