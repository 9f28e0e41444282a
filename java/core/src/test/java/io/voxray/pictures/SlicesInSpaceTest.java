package io.voxray.pictures;

import static io.voxray.pictures.Cube.ALONG_K;
import static io.voxray.pictures.Cube.FRONT;
import static io.voxray.pictures.Cube.GRID;
import static io.voxray.pictures.Cube.UP;
import static io.voxray.pictures.Cube.VIEWS;
import static io.voxray.pictures.Cube.Z;
import static io.voxray.testing.Looks.BLUE;
import static io.voxray.testing.Looks.GREEN;
import static io.voxray.testing.Looks.RED;
import static io.voxray.testing.Looks.fog;
import static io.voxray.testing.Looks.through;
import static io.voxray.testing.Picture.argb;
import static org.assertj.core.api.Assertions.assertThat;

import io.voxray.Camera;
import io.voxray.Curve;
import io.voxray.Labels;
import io.voxray.Labels.Style;
import io.voxray.Layer;
import io.voxray.Look;
import io.voxray.Rgb;
import io.voxray.Slice;
import io.voxray.Vec3;
import io.voxray.testing.Formula;
import io.voxray.testing.OnEachBackend;
import io.voxray.testing.Picture;
import io.voxray.testing.Stage;
import io.voxray.testing.View;
import io.voxray.testing.View.Ray;

/** Slices among matter and among each other. */
class SlicesInSpaceTest {
  private static final Slice TILTED = Slice.of(new Vec3(0.1, 0, 0.4), new Vec3(0.5, 0.2, 1));

  @OnEachBackend
  void matterCoversASliceWhichHidesTheRestHoweverFaintItIs(Stage stage) {
    Layer matter = stage.solid(GRID, fog(RED, 0.1));
    for (View view : VIEWS) {
      for (double opacity : new double[] {1, 0.4}) {
        stage
            .draw(view, slice(stage, GREEN, opacity, TILTED), matter)
            .assertMatches(
                (x, y) -> {
                  Ray ray = view.ray(x, y);
                  double ahead = ray.to(TILTED.point(), TILTED.normal()) - ray.to(FRONT, Z);
                  return Light.of(RED, through(ahead, 0.1)).then(GREEN, opacity).pixel();
                },
                1);
      }
    }
  }

  @OnEachBackend
  void whereASliceIsClearWhatIsBehindShows(Stage stage) {
    Look window = fog(GREEN, 0).withOpacity(Curve.of(0, 0).to(0, 1));
    Layer half =
        stage.layer(Formula.inWorld(GRID, Vec3::x), window).withSlice(Cube.plane(-6 + 1e-3));
    stage
        .draw(ALONG_K, half, stage.solid(GRID, fog(RED, 0.1)), slice(stage, BLUE, 1, Cube.plane(2)))
        .assertMatches(
            (x, y) ->
                (x < 6 ? Light.of(RED, through(8, 0.1)).then(BLUE, 1) : Light.of(GREEN, 1)).pixel(),
            1);
  }

  @OnEachBackend
  void ofCrossingSlicesTheNearerShows(Stage stage) {
    Slice flat = Cube.plane(0.13);
    Layer red = slice(stage, RED, 1, TILTED);
    Layer blue = slice(stage, BLUE, 1, flat);
    for (View view : VIEWS) {
      Picture picture = stage.draw(view, red, blue);
      assertThat(picture.pixels().distinct()).hasSize(2);
      picture.assertMatches(
          (x, y) -> {
            Ray ray = view.ray(x, y);
            double lead = view.depthOf(ray.on(flat)) - view.depthOf(ray.on(TILTED));
            return Light.of(lead > 0 ? RED : BLUE, 1).pixel();
          },
          0);
      stage.draw(view, blue, red).assertMatches(picture, 0);
    }
  }

  @OnEachBackend
  void slicesInOnePlaneAddAndLabelsLieOverThem(Stage stage) {
    Layer red = slice(stage, new Rgb(0.6, 0, 0), 1, TILTED);
    // The same plane, by another point and the opposite normal, on another grid.
    Slice again = Slice.of(TILTED.point().plus(new Vec3(2, 0, -1)), TILTED.normal().times(-3));
    Layer green =
        stage
            .solid(Formula.centered(GRID.withSpacing(1.3, 1.7, 2)), fog(GREEN, 0.8))
            .withSlice(again);
    Layer label =
        stage
            .solid(GRID, Look.of(Labels.NONE.withStyle(1, new Style(BLUE, 0.25, true))))
            .withSlice(TILTED);
    int covered = Light.of(BLUE, 0.25).then(new Rgb(0.6, 0.8, 0), 1).pixel();
    for (View view : VIEWS) {
      stage.draw(view, red, green).assertUniform(argb(1, 0.6, 0.8, 0), 1);
      stage.draw(view, red, green, label).assertUniform(covered, 1);
      stage.draw(view, label, green, red).assertUniform(covered, 1);
    }
  }

  @OnEachBackend
  void aSliceSeenEdgeOnOrFromBeyondOrOutsideItsVolumeShowsNothing(Stage stage) {
    Layer layer = slice(stage, RED, 1, Cube.plane(0));
    View inThePlane = new View(View.alongI(GRID).camera(), 13, 13);
    View beyond = new View(Camera.perspective(Z, Z.times(2), UP, 40), 8, 8);
    stage.draw(inThePlane, layer).assertUniform(0, 0);
    stage.draw(beyond, layer).assertUniform(0, 0);
    stage.draw(ALONG_K, layer.withSlice(Cube.plane(6.1))).assertUniform(0, 0);
  }

  private static Layer slice(Stage stage, Rgb color, double opacity, Slice slice) {
    return stage.solid(GRID, fog(color, opacity)).withSlice(slice);
  }
}
