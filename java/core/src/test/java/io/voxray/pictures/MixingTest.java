package io.voxray.pictures;

import static io.voxray.pictures.Cube.ALONG_K;
import static io.voxray.pictures.Cube.FRONT;
import static io.voxray.pictures.Cube.GRID;
import static io.voxray.pictures.Cube.PERSPECTIVE;
import static io.voxray.pictures.Cube.UP;
import static io.voxray.pictures.Cube.VIEWS;
import static io.voxray.testing.Looks.BLUE;
import static io.voxray.testing.Looks.GREEN;
import static io.voxray.testing.Looks.GREY_MIP;
import static io.voxray.testing.Looks.RED;
import static io.voxray.testing.Looks.extinction;
import static io.voxray.testing.Looks.fog;
import static io.voxray.testing.Looks.greyRamp;
import static io.voxray.testing.Looks.through;
import static io.voxray.testing.Looks.unlit;
import static io.voxray.testing.Picture.argb;
import static io.voxray.testing.Picture.white;
import static org.assertj.core.api.Assertions.assertThat;

import io.voxray.Camera;
import io.voxray.ClipPlane;
import io.voxray.ColorMap;
import io.voxray.Crop;
import io.voxray.Curve;
import io.voxray.Grid;
import io.voxray.Interpolation;
import io.voxray.Labels;
import io.voxray.Labels.Style;
import io.voxray.Layer;
import io.voxray.Limits;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.Rgb;
import io.voxray.Scene;
import io.voxray.Transform;
import io.voxray.Vec3;
import io.voxray.Volume;
import io.voxray.testing.Formula;
import io.voxray.testing.Looks;
import io.voxray.testing.OnEachBackend;
import io.voxray.testing.Picture;
import io.voxray.testing.Stage;
import io.voxray.testing.View;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Composite layers mix at every sample: their extinctions add. */
class MixingTest {
  @OnEachBackend
  void whereLayersOverlapTheColourIsTheirMeanByExtinction(Stage stage) {
    // From z = -2.3 to 8.2, in voxels of another size.
    Grid other = Grid.of(5, 5, 7).withSpacing(3, 3, 1.5).withOrigin(new Vec3(-6, -6, -1.55));
    Layer red = stage.solid(GRID, fog(RED, 0.05));
    Layer green = stage.solid(other, fog(GREEN, 0.3).withOpacityUnitDistance(2));
    double ofRed = extinction(0.05);
    double ofGreen = extinction(0.3) / 2;
    double both = ofRed + ofGreen;
    Light expected =
        Light.of(RED, through(3.7, 0.05))
            .then(new Rgb(ofRed / both, ofGreen / both, 0), 1 - Math.exp(-8.3 * both))
            .then(GREEN, through(2.2 / 2, 0.3));
    stage.draw(ALONG_K, red, green).assertUniform(expected.pixel(), 1);
  }

  @OnEachBackend
  void upToSixteenLayersKeepTheirOwnGridsCropsAndClipPlanes(Stage stage) throws IOException {
    List<Layer> layers = new ArrayList<>();
    List<ReferenceLayer> references = new ArrayList<>();
    for (int n = 0; n < Limits.LAYERS; n++) {
      Vec3 outward = new Vec3(Math.cos(n), Math.sin(n), n / 8.0 - 1);
      Grid grid =
          Formula.centered(Grid.of(5 + n, 7, 9).withSpacing(8.0 / (5 + n), 1.1, 0.6 + n / 20.0));
      Formula voxels = Formula.uniform(grid.withOrigin(grid.origin().plus(outward.times(3))), n);
      Layer layer = stage.layer(voxels, fog(Labels.ALL.style(n).color(), 0.02 + 0.01 * (n % 5)));
      if (n % 3 == 1) {
        layer = layer.withCrop(new Crop(new Vec3(0.7, -3, 1.2), new Vec3(40, 4.9, 7.1)));
      } else if (n % 3 == 2) {
        layer = layer.withClipPlanes(new ClipPlane(outward, outward));
      }
      layers.add(layer);
      references.add(new ReferenceLayer(layer, voxels));
      if (Integer.bitCount(layers.size()) == 1) {
        ReferenceMarcher reference = new ReferenceMarcher(references, 1);
        stage
            .draw(Cube.FROM_AFAR, layers)
            .assertMatches((x, y) -> reference.trace(Cube.FROM_AFAR.ray(x, y)), 2);
      }
    }
  }

  @OnEachBackend
  void evenMatterHidesWhatLiesWithinItByItsDepth(Stage stage) throws IOException {
    Grid grid = Formula.centered(Grid.of(24, 24, 24).withSpacing(0.5, 0.5, 0.5));
    Formula even = Formula.uniform(grid, 1);
    Formula ball = Cube.ball(grid, new Vec3(1, 0, 1));
    Look dense = Look.of(ColorMap.of(0, RED), Curve.of(100, 0).to(200, 0.6));
    Look shell =
        Look.of(ColorMap.of(0, BLUE), Curve.of(0, 0.5))
            .withoutShading()
            .withMode(Mode.ISO)
            .withIsoValue(90);
    for (Look look : List.of(dense, shell)) {
      List<Layer> layers = List.of(stage.layer(even, fog(GREEN, 0.12)), stage.layer(ball, look));
      ReferenceMarcher reference =
          new ReferenceMarcher(
              List.of(
                  new ReferenceLayer(layers.get(0), even), new ReferenceLayer(layers.get(1), ball)),
              0.05);
      View view =
          new View(Camera.orthographic(new Vec3(4, -3, -20), new Vec3(1, 0, 1), UP, 3), 19, 15);
      stage.draw(view, layers).assertMatches((x, y) -> reference.trace(view.ray(x, y)), 2);
    }
  }

  @OnEachBackend
  void aSlowRampKeepsItsOwnValueAtEachDepthAmongRoughLayers(Stage stage) {
    Grid grid = Formula.centered(Grid.of(24, 24, 96));
    Layer ramp =
        stage.layer(
            Formula.bytes(grid, (i, j, k) -> k),
            Look.of(ColorMap.of(0, GREEN), Curve.of(0, 0).to(95, 0.02)));
    Formula sheets = Formula.bytes(grid, (i, j, k) -> k % 29 == 9 && i > 11 ? 255 : 0);
    Look faint = Look.of(ColorMap.of(0, RED), Curve.of(0, 0).to(255, 0.2));
    Layer rough = stage.layer(sheets, faint);
    Layer shell = rough.withLook(faint.withoutShading().withMode(Mode.ISO).withIsoValue(90));
    Layer fine = ramp.withLook(ramp.look().withStep(0.1));
    View view = new View(Camera.orthographic(new Vec3(3, 2, -90), Vec3.ZERO, UP, 8), 19, 15);
    stage.draw(view, ramp, rough).assertMatches(stage.draw(view, fine, rough), 2);
    stage.draw(view, ramp, rough, rough).assertMatches(stage.draw(view, fine, rough, rough), 2);
    stage.draw(view, ramp, shell).assertMatches(stage.draw(view, fine, shell), 2);
  }

  /** The marcher rates 2,048 steps at a time, in groups that start at the first matter. */
  @OnEachBackend
  void matterCountsOnceWhereverALongRayFirstMeetsAny(Stage stage) {
    Grid grid = Formula.centered(Grid.of(8, 8, 1200));
    Layer clearSheets =
        stage.layer(
            Formula.bytes(grid, (i, j, k) -> k > 900 && k % 3 == 0 ? 255 : 0),
            fog(RED, 1e-6).withMode(Mode.ISO).withIsoValue(128));
    Look look = Looks.white(Curve.of(0, 0).to(1, 1e-7).to(200, 0.01));
    View view = new View(Camera.orthographic(new Vec3(0.1, 0, -700), Vec3.ZERO, UP, 2), 9, 5);
    for (int first : new int[] {10, 40, 72, 104}) {
      Layer haze =
          stage.layer(
              Formula.bytes(grid, (i, j, k) -> k >= 990 && k < 1070 ? 200 : k >= first ? 1 : 0),
              look);
      int expected = Light.of(Rgb.WHITE, through(80, 0.01)).pixel();
      stage.draw(view, haze).assertUniform(expected, 1);
      stage.draw(view, haze, clearSheets).assertUniform(expected, 1);
    }
  }

  @OnEachBackend
  void evenMatterIsAllInFrontOfASliceThatIsCloseToTheEye(Stage stage) {
    Grid grid = Formula.centered(Grid.of(40, 40, 40));
    Layer even = stage.solid(grid, fog(GREEN, 0.3));
    Layer noise =
        stage.layer(
            Formula.bytes(grid, Formula.noise(1)),
            Look.of(ColorMap.of(0, RED), Curve.of(0, 0).to(255, 0.6)));
    Layer wall = even.withLook(fog(BLUE, 1)).withSlice(Cube.plane(2));
    View view = new View(Camera.orthographic(Vec3.ZERO, Cube.Z, UP, 9), 19, 15);
    stage
        .draw(view, even, noise, wall)
        .assertMatches(stage.draw(view, even.withLook(even.look().withStep(0.5)), noise, wall), 2);
  }

  @OnEachBackend
  void theOrderOfLayersDoesNotMatter(Stage stage) {
    List<Layer> layers = threeBalls(stage, RED, GREEN, BLUE);
    Picture first = stage.draw(Cube.FROM_AFAR, layers);
    assertThat(first.pixels().distinct().count()).isGreaterThan(100);
    for (int n = 0; n < 5; n++) {
      Collections.swap(layers, n % 2, n % 2 + 1);
      stage.draw(Cube.FROM_AFAR, layers).assertMatches(first, 1);
    }
  }

  @OnEachBackend
  void overlappingVolumesShowNoDarkPlanes(Stage stage) {
    List<Layer> layers = threeBalls(stage, Rgb.WHITE, Rgb.WHITE, Rgb.WHITE);
    List<Picture> alone = layers.stream().map(layer -> stage.draw(Cube.FROM_AFAR, layer)).toList();
    // Transmittances multiply. Each of the three brings a level of error.
    stage
        .draw(Cube.FROM_AFAR, layers)
        .assertMatches(
            (x, y) ->
                white(
                    1
                        - alone.stream()
                            .mapToDouble(picture -> 1 - (picture.pixel(x, y) & 255) / 255.0)
                            .reduce(1, (a, b) -> a * b)),
            3);
  }

  /** Each has a haze around it, so that the faces of its grid would show. */
  private static List<Layer> threeBalls(Stage stage, Rgb... colors) {
    List<Layer> layers = new ArrayList<>();
    for (int n = 0; n < 3; n++) {
      Grid grid = GRID.withSpacing(1 - 0.2 * n, 1, 1 + 0.1 * n);
      Look look = Look.of(ColorMap.of(0, colors[n]), Curve.of(0, 0.01).to(255, 0.2));
      layers.add(
          stage
              .layer(Cube.ball(grid, Formula.middle(grid)), look)
              .withTransform(Transform.translation(new Vec3(2.3, -1.4, 0.9).times(n - 1))));
    }
    return layers;
  }

  @OnEachBackend
  void opaqueLayersInOnePlaceShareIt(Stage stage) {
    stage
        .draw(PERSPECTIVE, stage.solid(GRID, fog(RED, 1)), stage.solid(GRID, fog(GREEN, 1)))
        .assertUniform(argb(1, 0.5, 0.5, 0), 1);
  }

  @OnEachBackend
  void oneVolumeServesTwoLayers(Stage stage) {
    Volume volume = stage.upload(Formula.bytes(GRID, (i, j, k) -> k < 5 ? 10 : 200));
    Look low = fog(RED, 0).withOpacity(Curve.of(105, 0.1).to(105, 0));
    Look high = fog(BLUE, 0).withOpacity(Curve.of(105, 0).to(105, 0.2));
    stage
        .draw(ALONG_K, Layer.of(volume, high), Layer.of(volume, low))
        .assertUniform(Light.of(RED, through(5, 0.1)).then(BLUE, through(7, 0.2)).pixel(), 2);
  }

  @OnEachBackend
  void aHiddenLayerChangesNothing(Stage stage) {
    Layer shown =
        stage.layer(Cube.ball(GRID, Vec3.ZERO), greyRamp(0, 99).withOpacity(Curve.of(0, 0.1)));
    Layer matter = stage.solid(GRID.withSpacing(0.1, 2, 2), fog(1)).withVisible(false);
    Layer projection = matter.withLook(GREY_MIP);
    stage
        .draw(Cube.FROM_AFAR, matter, shown, projection)
        .assertMatches(stage.draw(Cube.FROM_AFAR, shown), 0);
  }

  @OnEachBackend
  void withNoLayerVisibleThereIsOnlyTheBackground(Stage stage) {
    Layer hidden = stage.solid(GRID, fog(1)).withVisible(false);
    Scene scene = Scene.of(hidden, hidden).withBackground(BLUE);
    Cube.FROM_AFAR.draw(stage.renderer(), scene).assertUniform(argb(1, 0, 0, 1), 0);
    stage.depths(Cube.FROM_AFAR, scene).assertUniform(Double.POSITIVE_INFINITY, 0);
    assertThat(stage.pick(ALONG_K, 5, 5, hidden)).isEmpty();
  }

  @OnEachBackend
  void surfacesJoinMatterAtTheirDepth(Stage stage) {
    Layer matter = stage.solid(GRID, fog(RED, 0.08));
    Layer iso =
        stage.layer(
            Formula.inWorld(GRID, Vec3::z), fog(GREEN, 0.5).withMode(Mode.ISO).withIsoValue(-1.3));
    Layer label =
        stage.layer(
            Formula.bytes(GRID, (i, j, k) -> k < 8 ? 0 : 4),
            unlit(Labels.NONE.withStyle(4, new Style(BLUE, 0.6, true))));
    for (View view : VIEWS) {
      stage
          .draw(view, label, matter, iso)
          .assertMatches(
              (x, y) -> {
                double slant = 1 / view.ray(x, y).direction().z();
                return Light.of(RED, through(4.7 * slant, 0.08))
                    .then(GREEN, 0.5)
                    .then(RED, through(3.3 * slant, 0.08))
                    .then(BLUE, 0.6)
                    .then(RED, through(4 * slant, 0.08))
                    .pixel();
              },
              2);
    }
  }

  @OnEachBackend
  void theNearerOfTwoSurfacesInOneStepIsInFront(Stage stage) {
    Volume ramp = stage.upload(Formula.inWorld(GRID, Vec3::z));
    Layer near = Layer.of(ramp, fog(RED, 0.6).withMode(Mode.ISO).withIsoValue(0.2));
    Layer far = Layer.of(ramp, fog(GREEN, 0.6).withMode(Mode.ISO).withIsoValue(0.3));
    int expected = Light.of(RED, 0.6).then(GREEN, 0.6).pixel();
    stage.draw(PERSPECTIVE, near, far).assertUniform(expected, 1);
    stage.draw(PERSPECTIVE, far, near).assertUniform(expected, 1);
  }

  @OnEachBackend
  void layersFillTheWidestImage(Stage stage) {
    int width = Limits.IMAGE_SIDE;
    Grid grid = Formula.centered(Grid.of(width / 4, 1, 2).withSpacing(4, 3, 1));
    View view = new View(Camera.orthographic(FRONT, Vec3.ZERO, UP.times(-1), 3), width, 3);
    Look look = fog(0).withOpacity(Curve.of(0, 0).to(255, 0.5)).withOpacityUnitDistance(1);
    List<Layer> layers = new ArrayList<>();
    for (int n = 0; n < 3; n++) {
      Formula.Values noise = Formula.noise(n);
      Formula voxels = Formula.bytes(grid, (i, j, k) -> noise.at(i, 0, 0));
      layers.add(stage.layer(voxels, look.withInterpolation(Interpolation.NEAREST)));
    }
    stage
        .draw(view, layers)
        .assertMatches(
            (x, y) -> {
              DoubleStream opacities =
                  IntStream.range(0, 3).mapToDouble(n -> Formula.noise(n).at(x / 4, 0, 0) / 510);
              return white(1 - Math.exp(-2 * opacities.map(Looks::extinction).sum()));
            },
            2);
  }
}
