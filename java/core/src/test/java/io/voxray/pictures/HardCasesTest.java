package io.voxray.pictures;

import static io.voxray.testing.Looks.GREY_MIP;
import static io.voxray.testing.Looks.extinction;
import static io.voxray.testing.Looks.fog;
import static io.voxray.testing.Looks.through;
import static io.voxray.testing.Picture.grey;
import static io.voxray.testing.Picture.white;
import static org.assertj.core.api.Assertions.assertThat;

import io.voxray.Camera;
import io.voxray.ClipPlane;
import io.voxray.ColorMap;
import io.voxray.Curve;
import io.voxray.Grid;
import io.voxray.Interpolation;
import io.voxray.Labels;
import io.voxray.Layer;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.Renderer;
import io.voxray.Rgb;
import io.voxray.Scene;
import io.voxray.Shading;
import io.voxray.Vec3;
import io.voxray.Volume;
import io.voxray.VoxelType;
import io.voxray.Voxels;
import io.voxray.testing.Formula;
import io.voxray.testing.Looks;
import io.voxray.testing.OnEachBackend;
import io.voxray.testing.Picture;
import io.voxray.testing.View;
import java.util.List;

/** Inputs that volume renderers are known to get wrong. */
class HardCasesTest {
  private static final Vec3 UP = new Vec3(0, 1, 0);

  @OnEachBackend
  void defaultsGiveOnePictureAtAnyScale(Renderer renderer) {
    Picture inMillimetres = drawWithDefaults(renderer, 1);
    assertThat(inMillimetres.pixels().distinct().count()).isGreaterThan(20);
    for (double spacing : new double[] {1e-3, 1e-9, 1e6}) {
      drawWithDefaults(renderer, spacing).assertMatches(inMillimetres, 1);
    }
  }

  private static Picture drawWithDefaults(Renderer renderer, double spacing) {
    Grid grid = Grid.of(20, 20, 20).withSpacing(spacing, spacing, spacing);
    Formula ball = Formula.floats(grid, (i, j, k) -> -new Vec3(i - 9, j - 10, k - 8).length());
    try (Volume volume = renderer.upload(ball)) {
      Scene scene = Scene.of(Layer.of(volume));
      return new View(Camera.framing(scene).orbit(30, 10), 40, 40).draw(renderer, scene);
    }
  }

  @OnEachBackend
  void theFirstAndLastSlicesAreAsThickAsTheOthers(Renderer renderer) {
    Grid grid = Grid.of(4, 4, 9);
    Formula marked = Formula.bytes(grid, (i, j, k) -> k % 4 == 0 ? 200 : 0);
    // Two voxels of margin above and below, at eight pixels a voxel.
    View side = new View(View.alongI(grid).camera().zoom(9 / 13.0), 32, 104);
    Look halfAndUp = Looks.white(Curve.of(100, 0).to(100, 1));
    for (Look look : List.of(halfAndUp, halfAndUp.withMode(Mode.MIP))) {
      side.draw(renderer, marked, look).assertMatches((x, y) -> white(y / 8 % 4 == 2 ? 1 : 0), 0);
    }
  }

  @OnEachBackend
  void equalVoxelsAndASingleVoxelMakeAPictureInEveryMode(Renderer renderer) {
    for (Grid grid : List.of(Grid.of(1, 1, 1), Grid.of(7, 7, 1), Grid.of(9, 9, 9))) {
      try (Volume volume = renderer.upload(Formula.bytes(grid, (i, j, k) -> 42))) {
        View view = View.alongK(grid).finer(3);
        for (Mode mode : Mode.values()) {
          int expected =
              switch (mode) {
                case COMPOSITE -> white(through(grid.depth(), 0.2));
                case ADDITIVE -> white(grid.depth() * extinction(0.2));
                case ISO -> 0;
                case LABELS -> Light.of(Labels.ALL.style(42).color(), 1).pixel();
                default -> white(0.2);
              };
          view.draw(renderer, Layer.of(volume, fog(0.2).withMode(mode).withIsoValue(42)))
              .assertUniform(expected, 1);
        }
        Scene scene = Scene.of(Layer.of(volume));
        Picture byDefault =
            new View(Camera.framing(scene).orbit(0, 40), 9, 9).draw(renderer, scene);
        assertThat(byDefault.pixel(4, 4)).isNotEqualTo(grey(0));
      }
    }
  }

  @OnEachBackend
  void aNarrowOpacityPeakGivesItsIntegral(Renderer renderer) {
    Vec3 slope = new Vec3(214, 400, 1500);
    Grid grid = Formula.centered(Grid.of(32, 32, 32));
    Formula ramp = new Formula(grid, VoxelType.UINT16, (i, j, k) -> slope.dot(new Vec3(i, j, k)));
    View view = new View(Camera.perspective(new Vec3(-6, 4, -40), Vec3.ZERO, UP, 20), 40, 32);
    for (double width : new double[] {200, 40, 4}) {
      // A step changes the value by about 750.
      Curve peak = Curve.of(32_001 - width / 2, 0).to(32_001, 0.5).to(32_001 + width / 2, 0);
      double unit = width / 4000;
      // The mean of -ln(1 - a), as a runs evenly from 0 to 1/2.
      double depthTimesSlope = (1 - Math.log(2)) * width / unit;
      view.draw(renderer, ramp, Looks.white(peak).withOpacityUnitDistance(unit))
          .assertMatches(
              (x, y) ->
                  white(1 - Math.exp(-depthTimesSlope / slope.dot(view.ray(x, y).direction()))),
              2);
    }
  }

  @OnEachBackend
  void aNarrowOpacityPeakOnABallHasNoRings(Renderer renderer) {
    Grid grid = Formula.centered(Grid.of(64, 64, 64));
    Formula.Values distance = Formula.inWorld(grid, p -> 1200 * p.length()).values();
    Curve peak = Curve.of(29_980, 0).to(30_000, 0.5).to(30_020, 0);
    View view = new View(Camera.orthographic(new Vec3(30, 20, -90), Vec3.ZERO, UP, 20), 32, 32);
    double depthHeadOn = 2 * (1 - Math.log(2)) * 40 / 1200 / 0.04;
    view.draw(
            renderer,
            new Formula(grid, VoxelType.UINT16, distance),
            Looks.white(peak).withOpacityUnitDistance(0.04))
        .assertMatches(
            (x, y) -> {
              double cosine = Math.cos(Math.asin(view.ray(x, y).miss() / 25));
              return white(1 - Math.exp(-depthHeadOn / cosine));
            },
            2);
  }

  @OnEachBackend
  void aCutFaceIsLitByTheGradientInTheSolid(Renderer renderer) {
    Grid grid = Formula.centered(Grid.of(12, 12, 12));
    Look lit = fog(1).withShading(new Shading(0.3, 0.5, 0, 1));
    ClipPlane half = new ClipPlane(Vec3.ZERO, new Vec3(0.2, 0.1, 1));
    View view = View.alongK(grid);
    try (Volume uniform = renderer.upload(Formula.uniform(grid, 900));
        Volume graded = renderer.upload(Formula.inWorld(grid, Vec3::z))) {
      view.draw(renderer, Layer.of(uniform, lit)).assertUniform(grey(0.3), 1);
      view.draw(renderer, Layer.of(uniform, lit).withClipPlanes(half)).assertUniform(grey(0.3), 1);
      view.draw(renderer, Layer.of(graded, lit)).assertUniform(grey(0.8), 1);
      view.draw(renderer, Layer.of(graded, lit).withClipPlanes(half)).assertUniform(grey(0.8), 1);
    }
  }

  @OnEachBackend
  void raysAlongFacesAndBetweenVoxelsLeaveNoSeam(Renderer renderer) {
    Grid grid = Formula.centered(Grid.of(16, 16, 16));
    Formula voxels = Formula.bytes(grid, Formula.noise(3));
    for (View along : List.of(View.alongI(grid), View.alongJ(grid), View.alongK(grid))) {
      // One more pixel puts every ray between voxels, and the outermost ones on the faces.
      View view = new View(along.camera().zoom(16 / 17.0), 17, 17);
      view.draw(renderer, voxels, fog(0.1)).assertUniform(white(through(16, 0.1)), 1);
      for (Mode mode : List.of(Mode.MIP, Mode.MINIP, Mode.AVERAGE)) {
        view.draw(renderer, voxels, fog(0.4).withMode(mode)).assertUniform(white(0.4), 0);
      }
    }
  }

  @OnEachBackend
  void noValueBetweenTwoLabelsShows(Renderer renderer) {
    Grid grid = Grid.of(14, 14, 14);
    Rgb red = new Rgb(1, 0, 0);
    Rgb green = new Rgb(0, 1, 0);
    Rgb blue = new Rgb(0, 0, 1);
    for (int label : new int[] {3, 255, 60_001}) {
      Formula labels =
          new Formula(
              grid, VoxelType.UINT16, (i, j, k) -> (i / 3 + j / 2 + k) % 2 == 0 ? 1 : label);
      ColorMap greenBetween = ColorMap.of(1, red).to(2, green).to(label - 1, green).to(label, blue);
      Look look = Look.of(greenBetween, Curve.of(0, 0.3)).withInterpolation(Interpolation.NEAREST);
      View view = new View(View.alongK(grid).camera().orbit(31, 17), 40, 40);
      for (Look mode :
          List.of(look, look.withShading(new Shading(0.4, 0.6, 0, 1)), look.withMode(Mode.MIP))) {
        Picture picture = view.draw(renderer, labels, mode);
        assertThat(picture.pixels().filter(pixel -> (pixel & 0xFF00) != 0)).as("green").isEmpty();
        assertThat(picture.pixel(20, 20) & 0xFF).as("blue").isPositive();
      }
    }
  }

  @OnEachBackend
  void eachOf150TimePointsAppearsOnce(Renderer renderer) {
    Grid grid = Grid.of(6, 6, 6);
    try (Volume volume = renderer.upload(Formula.bytes(grid, (i, j, k) -> 255))) {
      for (int time = 0; time < 150; time++) {
        int value = time;
        volume.update(0, 0, 0, Formula.bytes(grid, (i, j, k) -> value));
        View.alongK(grid)
            .draw(renderer, Layer.of(volume, GREY_MIP))
            .assertUniform(grey(time / 255.0), 0);
      }
    }
  }

  @OnEachBackend
  void anAxisOf2049VoxelsKeepsFullResolution(Renderer renderer) {
    Grid grid = Grid.of(2049, 100, 100);
    Formula.Values pattern = Formula.noise(4);
    byte[][] slices = new byte[100][2049 * 100];
    for (int j = 0; j < 100; j++) {
      for (int i = 0; i < 2049; i++) {
        slices[i / 21][j * 2049 + i] = (byte) pattern.at(i, j, 0);
      }
    }
    View.alongK(grid)
        .draw(renderer, Voxels.of(grid, VoxelType.UINT8, slices), GREY_MIP)
        .assertMatches((x, y) -> grey(pattern.at(x, y, 0) / 255), 0);
  }
}
