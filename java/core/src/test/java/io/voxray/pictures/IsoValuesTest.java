package io.voxray.pictures;

import static io.voxray.pictures.Cube.ALONG_K;
import static io.voxray.pictures.Cube.GRID;
import static io.voxray.pictures.Cube.PERSPECTIVE;
import static io.voxray.pictures.Cube.UP;
import static io.voxray.testing.Looks.BLUE;
import static io.voxray.testing.Looks.GREEN;
import static io.voxray.testing.Looks.RED;

import io.voxray.Camera;
import io.voxray.ColorMap;
import io.voxray.Curve;
import io.voxray.Grid;
import io.voxray.Layer;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.Rgb;
import io.voxray.Shading;
import io.voxray.Vec3;
import io.voxray.testing.Formula;
import io.voxray.testing.OnEachBackend;
import io.voxray.testing.Stage;
import io.voxray.testing.View;
import java.util.List;

/** Several levels in one layer. */
class IsoValuesTest {
  private static final Look LOOK =
      Look.of(
              ColorMap.of(-4, RED).to(0.1, GREEN).to(0.3, BLUE).to(4, Rgb.WHITE),
              Curve.of(-4, 0.1).to(4, 0.4))
          .withMode(Mode.ISO);

  @OnEachBackend
  void eightLevelsBlendInOrderOfDepthEvenWithinOneStep(Stage stage) {
    double[] levels = {-4, -2.6, 0.1, 0.2, 0.3, 1.7, 3, 4};
    for (int sign : new int[] {1, -1}) {
      Light light = Light.NONE;
      for (int n = 0; n < levels.length; n++) {
        double level = levels[sign > 0 ? n : levels.length - 1 - n];
        light = light.then(LOOK.color().at(level), LOOK.opacity().at(level));
      }
      Layer ramp =
          stage.layer(Formula.inWorld(GRID, p -> sign * p.z()), LOOK.withIsoValues(levels));
      for (View view : List.of(ALONG_K, PERSPECTIVE)) {
        stage.draw(view, ramp).assertUniform(light.pixel(), 1);
      }
    }
  }

  @OnEachBackend
  void nestedShellsAreEachCrossedTwiceAndLit(Stage stage) {
    Grid grid = Formula.centered(Grid.of(48, 48, 48));
    Look look =
        Look.of(ColorMap.of(12, RED).to(20, BLUE), Curve.of(12, 0.6).to(20, 0.3))
            .withMode(Mode.ISO)
            .withIsoValues(20, 12)
            .withShading(new Shading(0.2, 0.8, 0, 1));
    View view = new View(Camera.orthographic(new Vec3(30, 20, -90), Vec3.ZERO, UP, 12), 16, 16);
    stage
        .draw(view, stage.layer(Formula.inWorld(grid, Vec3::length), look))
        .assertMatches(
            (x, y) -> {
              double miss = view.ray(x, y).miss();
              Rgb outer = new Rgb(0, 0, 0.2 + 0.8 * Math.cos(Math.asin(miss / 20)));
              Rgb inner = new Rgb(0.2 + 0.8 * Math.cos(Math.asin(miss / 12)), 0, 0);
              return Light.of(outer, 0.3)
                  .then(inner, 0.6)
                  .then(inner, 0.6)
                  .then(outer, 0.3)
                  .pixel();
            },
            2);
  }
}
