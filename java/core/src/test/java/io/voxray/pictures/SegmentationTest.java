package io.voxray.pictures;

import static io.voxray.pictures.Cube.ALONG_K;
import static io.voxray.pictures.Cube.GRID;
import static io.voxray.pictures.Cube.UP;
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

import io.voxray.Crop;
import io.voxray.Curve;
import io.voxray.Grid;
import io.voxray.Interpolation;
import io.voxray.Labels;
import io.voxray.Labels.Style;
import io.voxray.Layer;
import io.voxray.LengthUnit;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.Rgb;
import io.voxray.Segmentation;
import io.voxray.Segmentation.Use;
import io.voxray.Shading;
import io.voxray.Transform;
import io.voxray.Vec3;
import io.voxray.Volume;
import io.voxray.testing.Formula;
import io.voxray.testing.Measures;
import io.voxray.testing.OnEachBackend;
import io.voxray.testing.Picture;
import io.voxray.testing.Stage;
import java.util.EnumSet;
import java.util.List;

/** Labels on their own grid mask or tint a layer. */
class SegmentationTest {
  /** Fills the cube with labels 1, 2 and 3, each 4 deep. */
  private static final Formula THIRDS =
      Formula.bytes(
          Formula.centered(Grid.of(3, 4, 6).withSpacing(4, 3, 2)), (i, j, k) -> 1 + (k >> 1));

  private static final Labels MIDDLE = Labels.NONE.withStyle(2, new Style(RED, 0.75, true));

  /** Blue, three quarters of the way to red. */
  private static final Rgb TINTED = new Rgb(0.75, 0, 0.25);

  @OnEachBackend
  void aMaskKeepsWhatACropWouldInEveryMode(Stage stage) {
    Segmentation mask = new Segmentation(stage.upload(THIRDS), MIDDLE, Use.MASK);
    // A little less, so that no sample on its faces could belong to either side.
    Crop inside = new Crop(new Vec3(-1, -1, 3.501), new Vec3(12, 12, 7.499));
    Volume volume = stage.upload(Formula.bytes(GRID, Formula.noise(1)));
    Look look =
        greyRamp(0, 255)
            .withOpacity(Curve.of(0, 0.1).to(255, 0.2))
            .withIsoValue(127.5)
            .withInterpolation(Interpolation.NEAREST);
    for (Mode mode : EnumSet.complementOf(EnumSet.of(Mode.LABELS))) {
      Layer layer = Layer.of(volume, look.withMode(mode));
      Picture masked = stage.draw(ALONG_K, layer.withSegmentation(mask));
      assertThat(masked.distanceTo(stage.draw(ALONG_K, layer.withCrop(inside))))
          .as("levels in %s", mode)
          .isLessThanOrEqualTo(2);
    }
  }

  @OnEachBackend
  void maskedValuesAreLeftOutOfAMeasurement(Stage stage) {
    Formula.Values noise = Formula.noise(2);
    Layer layer =
        stage
            .layer(Formula.bytes(GRID, noise), GREY_MIP.withInterpolation(Interpolation.NEAREST))
            .withSegmentation(new Segmentation(stage.upload(THIRDS), MIDDLE, Use.MASK));
    for (Layer masked : List.of(layer, layer.withSlice(Cube.plane(0.5).withThickness(8)))) {
      stage
          .values(ALONG_K, masked)
          .assertMatches((x, y) -> noise.column(x, y, 4, 8).max().orElseThrow(), 0);
    }
    stage.values(ALONG_K, layer.withSlice(Cube.plane(3))).assertUniform(Double.NaN, 0);
  }

  @OnEachBackend
  void outsideItsGridTheLabelIsZero(Stage stage) {
    Volume small = stage.upload(Formula.uniform(Formula.centered(Grid.of(4, 6, 8)), 2));
    Layer matter = stage.solid(GRID, fog(0.1).withInterpolation(Interpolation.NEAREST));
    Labels background = Labels.NONE.withVisible(0, true);
    Measures.Numbers inside = (x, y) -> x / 4 == 1 && y >= 3 && y < 9 ? 8 : 0;
    stage
        .draw(ALONG_K, matter.withSegmentation(new Segmentation(small, MIDDLE, Use.MASK)))
        .assertMatches((x, y) -> white(through(inside.at(x, y), 0.1)), 1);
    stage
        .draw(ALONG_K, matter.withSegmentation(new Segmentation(small, background, Use.MASK)))
        .assertMatches((x, y) -> white(through(12 - inside.at(x, y), 0.1)), 1);
  }

  @OnEachBackend
  void aMaskHasItsOwnUnitAndMovesWithItsLayer(Stage stage) {
    Grid grid =
        Formula.centered(THIRDS.grid().withSpacing(0.4, 0.3, 0.2)).withUnit(LengthUnit.CENTIMETER);
    Layer turned =
        stage
            .solid(GRID, fog(0.1))
            .withSegmentation(
                new Segmentation(
                    stage.upload(Formula.bytes(grid, THIRDS.values())), MIDDLE, Use.MASK))
            .withTransform(
                Transform.rotation(UP, 90).then(Transform.translation(new Vec3(4, 0, 0))));
    stage.draw(ALONG_K, turned).assertMatches((x, y) -> white(x < 8 ? 0 : through(12, 0.1)), 1);
  }

  @OnEachBackend
  void aTintMixesTheColourByTheLabelsOpacity(Stage stage) {
    Volume labels = stage.upload(THIRDS);
    Layer blue = stage.solid(GRID, fog(BLUE, 0.1));
    Layer tinted = blue.withSegmentation(new Segmentation(labels, MIDDLE, Use.TINT));
    double third = through(4, 0.1);
    stage
        .draw(ALONG_K, tinted)
        .assertUniform(Light.of(BLUE, third).then(TINTED, third).then(BLUE, third).pixel(), 1);
    stage
        .draw(ALONG_K, blue.withSegmentation(new Segmentation(labels, MIDDLE, Use.BOTH)))
        .assertUniform(Light.of(TINTED, third).pixel(), 1);
    double glow = 4 * extinction(0.05);
    stage
        .draw(ALONG_K, tinted.withLook(fog(BLUE, 0.05).withMode(Mode.ADDITIVE)))
        .assertUniform(Light.of(BLUE, 2 * glow).plus(Light.of(TINTED, glow)).pixel(), 1);
    stage
        .draw(ALONG_K, tinted.withSlice(Cube.plane(1)))
        .assertUniform(Light.of(TINTED, 0.1).pixel(), 1);
    stage
        .draw(ALONG_K, tinted.withSlice(Cube.plane(3)))
        .assertUniform(Light.of(BLUE, 0.1).pixel(), 1);
  }

  @OnEachBackend
  void aTintComesBeforeTheLight(Stage stage) {
    Look lit = fog(BLUE, 1).withIsoValue(0.3).withShading(new Shading(0.1, 0.3, 0.2, 1));
    Layer ramp =
        stage
            .layer(Formula.inWorld(GRID, Vec3::z), lit)
            .withSegmentation(new Segmentation(stage.upload(THIRDS), MIDDLE, Use.BOTH));
    for (Mode mode : List.of(Mode.COMPOSITE, Mode.ISO)) {
      stage
          .draw(ALONG_K, ramp.withLook(lit.withMode(mode)))
          .assertUniform(argb(1, 0.5, 0.2, 0.3), 1);
    }
  }

  @OnEachBackend
  void oneVolumeCanMaskItselfAmongOtherLayers(Stage stage) {
    Volume volume = stage.upload(THIRDS);
    Layer masked =
        Layer.of(volume, fog(BLUE, 0.1).withOpacityUnitDistance(1).withStep(0.5))
            .withSegmentation(new Segmentation(volume, MIDDLE, Use.MASK));
    Layer last = Layer.of(volume, unlit(Labels.NONE.withStyle(3, new Style(GREEN, 1, true))));
    stage
        .draw(ALONG_K, masked, last)
        .assertUniform(Light.of(BLUE, through(4, 0.1)).then(GREEN, 1).pixel(), 1);
  }
}
