package io.voxray.pictures;

import static io.voxray.pictures.Cube.ALONG_K;
import static io.voxray.pictures.Cube.GRID;
import static io.voxray.pictures.Cube.VIEWS;
import static io.voxray.testing.Looks.BLUE;
import static io.voxray.testing.Looks.RED;
import static io.voxray.testing.Looks.extinction;
import static io.voxray.testing.Looks.fog;
import static io.voxray.testing.Picture.argb;

import io.voxray.ColorMap;
import io.voxray.Curve;
import io.voxray.Interpolation;
import io.voxray.Layer;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.Rgb;
import io.voxray.Shading;
import io.voxray.testing.Formula;
import io.voxray.testing.Looks;
import io.voxray.testing.Measures;
import io.voxray.testing.OnEachBackend;
import io.voxray.testing.Stage;
import io.voxray.testing.View;
import java.util.List;

/** Additive matter glows and hides nothing. */
class AdditiveTest {
  @OnEachBackend
  void itsGlowIsItsOpticalDepthUnlitAndAtAnyStep(Stage stage) {
    Rgb color = new Rgb(1, 0.5, 0.25);
    Look look =
        fog(color, 0.1)
            .withMode(Mode.ADDITIVE)
            .withOpacityUnitDistance(2)
            .withShading(Shading.DEFAULT);
    for (View view : VIEWS) {
      Measures.Numbers depth = (x, y) -> 6 * extinction(0.1) / view.ray(x, y).direction().z();
      for (Look stepped : List.of(look, look.withStep(0.1), look.withStep(5))) {
        Layer layer = stage.solid(GRID, stepped);
        stage.draw(view, layer).assertMatches((x, y) -> Light.of(color, depth.at(x, y)).pixel(), 1);
        stage.values(view, layer).assertMatches(depth, 1e-4);
      }
    }
  }

  @OnEachBackend
  void nearMatterDoesNotHideFarMatterEvenOnceAlphaIsFull(Stage stage) {
    Look look =
        Look.of(ColorMap.of(0, RED).to(1, BLUE), Curve.of(0, 0.9).to(1, 0.1))
            .withMode(Mode.ADDITIVE)
            .withInterpolation(Interpolation.NEAREST);
    Layer layer = stage.layer(Formula.bytes(GRID, (i, j, k) -> k < 8 ? 0 : 1), look);
    stage.draw(ALONG_K, layer).assertUniform(argb(1, 1, 0, 4 * extinction(0.1)), 1);
    stage.values(ALONG_K, layer).assertUniform(8 * extinction(0.9) + 4 * extinction(0.1), 0.01);
  }

  @OnEachBackend
  void itsValueIsTheIntegralOfEachColumn(Stage stage) {
    Formula.Values noise = Formula.noise(1);
    Look look =
        Looks.white(Curve.of(0, 0).to(255, 0.5))
            .withMode(Mode.ADDITIVE)
            .withInterpolation(Interpolation.NEAREST);
    stage
        .values(ALONG_K, stage.layer(Formula.bytes(GRID, noise), look))
        .assertMatches(
            (x, y) -> noise.column(x, y, 0, 12).map(v -> extinction(v / 510)).sum(), 0.005);
  }
}
