package io.voxray.pictures;

import static io.voxray.pictures.Cube.FRONT;
import static io.voxray.pictures.Cube.GRID;
import static io.voxray.pictures.Cube.PERSPECTIVE;
import static io.voxray.pictures.Cube.UP;
import static io.voxray.pictures.Cube.VIEWS;
import static io.voxray.pictures.Cube.Z;
import static io.voxray.testing.Looks.GREY_MIP;
import static io.voxray.testing.Looks.extinction;
import static io.voxray.testing.Looks.fog;
import static io.voxray.testing.Looks.greyRamp;

import io.voxray.Curve;
import io.voxray.Labels;
import io.voxray.Layer;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.Scene;
import io.voxray.Slice;
import io.voxray.Transform;
import io.voxray.Vec3;
import io.voxray.Volume;
import io.voxray.testing.Formula;
import io.voxray.testing.OnEachBackend;
import io.voxray.testing.Stage;
import io.voxray.testing.View;
import java.util.Collections;
import java.util.List;

/** Depths are measured along the line of sight, not along each ray. */
class DepthOutTest {
  /** A tenth of the default step. */
  private static final double CLOSE = 0.05;

  @OnEachBackend
  void matterLiesWhereHalfTheLightIsBlocked(Stage stage) {
    Layer matter = stage.solid(GRID, fog(0.1));
    for (View view : VIEWS) {
      for (int copies = 1; copies <= 3; copies++) {
        double half = Math.log(2) / extinction(0.1) / copies;
        stage
            .depths(view, Scene.of(Collections.nCopies(copies, matter)))
            .assertMatches(
                (x, y) -> view.depthOf(view.ray(x, y).at(view.ray(x, y).to(FRONT, Z) + half)),
                CLOSE);
      }
    }
  }

  @OnEachBackend
  void faintMatterAndEmptySpaceAreInfinitelyFar(Stage stage) {
    stage
        .depths(PERSPECTIVE, stage.solid(GRID, fog(0.04)))
        .assertUniform(Double.POSITIVE_INFINITY, 0);
    for (Mode mode : Mode.values()) {
      Layer aside =
          stage
              .solid(GRID, fog(1).withIsoValue(1).withMode(mode))
              .withTransform(Transform.translation(UP.times(30)));
      stage.depths(PERSPECTIVE, aside).assertUniform(Double.POSITIVE_INFINITY, 0);
    }
  }

  @OnEachBackend
  void surfacesAndSlicesLieInTheirPlanes(Stage stage) {
    Layer ramp = stage.layer(Formula.inWorld(GRID, Vec3::z), fog(1));
    // The second level is the one that takes the light below a half.
    Layer shells = ramp.withLook(fog(0.4).withMode(Mode.ISO).withIsoValues(-3, 1.3, 4));
    Layer label = stage.layer(Formula.bytes(GRID, (i, j, k) -> k < 8 ? 0 : 9), Look.of(Labels.ALL));
    Slice tilted = Slice.of(Z, new Vec3(0.4, 0.1, 1));
    for (View view : VIEWS) {
      assertPlane(stage, view, Cube.plane(-6), CLOSE, ramp);
      assertPlane(stage, view, Cube.plane(1.3), 0.01, shells);
      assertPlane(stage, view, Cube.plane(2), CLOSE, label);
      assertPlane(stage, view, tilted, 1e-3, ramp.withSlice(tilted));
      assertPlane(
          stage, view, tilted, 1e-3, ramp.withLook(GREY_MIP).withSlice(tilted.withThickness(3)));
      assertPlane(stage, view, tilted, 1e-3, ramp.withLook(fog(0.02)), ramp.withSlice(tilted));
    }
  }

  @OnEachBackend
  void aProjectionLiesAtTheSampleThatItChose(Stage stage) {
    Volume sheets = stage.upload(Formula.bytes(GRID, (i, j, k) -> k == 3 ? 9 : k == 8 ? 250 : 90));
    Look look = GREY_MIP.withOpacity(Curve.of(0, 0.1).to(255, 0.9));
    for (View view : VIEWS) {
      assertPlane(
          stage, view, Cube.plane(-2.5), CLOSE, Layer.of(sheets, look.withMode(Mode.MINIP)));
      assertPlane(stage, view, Cube.plane(2.5), CLOSE, Layer.of(sheets, look));
      for (Mode mode : List.of(Mode.ATTENUATED_MIP, Mode.AVERAGE, Mode.ADDITIVE)) {
        // These need not sample on the planes of voxels.
        assertPlane(stage, view, Cube.plane(2.5), 0.3, Layer.of(sheets, look.withMode(mode)));
      }
    }
  }

  @OnEachBackend
  void ofSeveralProjectionsTheBrightestGivesTheDepth(Stage stage) {
    Layer dim =
        stage.layer(
            Formula.bytes(GRID, (i, j, k) -> k == 2 ? 250 : 0),
            greyRamp(0, 1000).withMode(Mode.MIP));
    Layer bright = stage.layer(Formula.bytes(GRID, (i, j, k) -> k == 9 ? 150 : 0), GREY_MIP);
    assertPlane(stage, PERSPECTIVE, Cube.plane(3.5), CLOSE, dim, bright);
    assertPlane(stage, PERSPECTIVE, Cube.plane(3.5), CLOSE, bright, dim);
  }

  private static void assertPlane(
      Stage stage, View view, Slice plane, double tolerance, Layer... layers) {
    stage
        .depths(view, layers)
        .assertMatches((x, y) -> view.depthOf(view.ray(x, y).on(plane)), tolerance);
  }
}
