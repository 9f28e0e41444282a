package io.voxray.pictures;

import static io.voxray.pictures.Cube.ALONG_K;
import static io.voxray.pictures.Cube.GRID;
import static io.voxray.pictures.Cube.PERSPECTIVE;
import static io.voxray.pictures.Cube.Z;
import static io.voxray.testing.Looks.BLUE;
import static io.voxray.testing.Looks.GREEN;
import static io.voxray.testing.Looks.RED;
import static io.voxray.testing.Looks.fog;
import static io.voxray.testing.Looks.through;
import static io.voxray.testing.Picture.white;
import static org.assertj.core.api.Assertions.assertThat;

import io.voxray.ClipPlane;
import io.voxray.ColorMap;
import io.voxray.Crop;
import io.voxray.Curve;
import io.voxray.Grid;
import io.voxray.Layer;
import io.voxray.LengthUnit;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.Shading;
import io.voxray.Transform;
import io.voxray.Vec3;
import io.voxray.testing.Formula;
import io.voxray.testing.OnEachBackend;
import io.voxray.testing.Picture;
import io.voxray.testing.Stage;
import io.voxray.testing.View;
import java.util.List;
import java.util.stream.IntStream;

/** Units, transforms and tiles put layers where one grid would. */
class PlacementTest {
  private static final Formula.Values BALL = Cube.ball(GRID, new Vec3(2, -1, 1)).values();
  private static final Look LIT =
      Look.of(ColorMap.of(0, RED).to(255, GREEN), Curve.of(0, 0.02).to(255, 0.4))
          .withShading(Shading.DEFAULT);

  @OnEachBackend
  void aTransformMovesTheGridAndItsCropButNotItsClipPlanes(Stage stage) {
    Transform transform =
        Transform.scaling(-0.5, 1, 1.25)
            .then(Transform.rotation(Z, 90))
            .then(Transform.translation(new Vec3(1, 2, -1)));
    Grid byHand =
        GRID.withAxes(new Vec3(0, -0.5, 0), new Vec3(-1, 0, 0), new Vec3(0, 0, 1.25))
            .withOrigin(new Vec3(6.5, 4.75, -7.875));
    Layer cut =
        stage
            .layer(Formula.floats(GRID, BALL), LIT)
            .withCrop(new Crop(new Vec3(3, 0, 1), new Vec3(11, 8, 12)))
            .withClipPlanes(new ClipPlane(new Vec3(0, 0, -2), new Vec3(0.3, 0.2, 1)));
    assertAlike(
        stage,
        cut.withTransform(transform),
        cut.withVolume(stage.upload(Formula.floats(byHand, BALL))));
  }

  @OnEachBackend
  void aLayerAndTheLengthsOfItsLookAreInItsOwnUnit(Stage stage) {
    Grid inMicrometers =
        Formula.centered(GRID.withSpacing(1000, 1000, 1000)).withUnit(LengthUnit.MICROMETER);
    Transform shift = Transform.translation(new Vec3(1, 2, 3));
    Layer small = stage.layer(Formula.floats(inMicrometers, BALL), LIT).withTransform(shift);
    Layer plain = stage.layer(Formula.floats(GRID, BALL), LIT).withTransform(shift);
    assertAlike(stage, small, plain);
    assertAlike(stage, small.withLook(withLengths(1000)), plain.withLook(withLengths(1)));
  }

  private static Look withLengths(double millimeter) {
    return LIT.withStep(0.4 * millimeter)
        .withOpacityUnitDistance(0.7 * millimeter)
        .withGradientOpacity(Curve.of(0, 0.1).to(80 / millimeter, 1));
  }

  private static void assertAlike(Stage stage, Layer layer, Layer twin) {
    Layer haze = stage.solid(GRID, fog(BLUE, 0.02));
    Picture expected = stage.draw(Cube.FROM_AFAR, haze, twin);
    assertThat(expected.distanceTo(stage.draw(Cube.FROM_AFAR, haze))).isGreaterThan(50);
    stage.draw(Cube.FROM_AFAR, haze, layer).assertMatches(expected, 1);
  }

  @OnEachBackend
  void tilesAbutWithNoSeam(Stage stage) {
    Layer whole = stage.solid(GRID, fog(0.1));
    for (View view : List.of(ALONG_K, PERSPECTIVE, Cube.FROM_AFAR)) {
      stage.draw(view, tiles(stage, fog(0.1), 2)).assertMatches(stage.draw(view, whole), 1);
    }
  }

  @OnEachBackend
  void aRayAlongTheFaceBetweenTilesCountsOnlyOne(Stage stage) {
    View odd = new View(ALONG_K.camera(), 13, 13);
    stage.draw(odd, tiles(stage, fog(0.1), 2)).assertUniform(white(through(12, 0.1)), 1);
    stage.draw(odd, tiles(stage, fog(0.2).withMode(Mode.MIP), 1)).assertUniform(white(0.2), 1);
  }

  /** Returns the cube, halved across x and y, in so many parts along z. */
  private static List<Layer> tiles(Stage stage, Look look, int deep) {
    Layer tile = stage.solid(Grid.of(6, 6, 12 / deep).withOrigin(GRID.origin()), look);
    return IntStream.range(0, 4 * deep)
        .mapToObj(n -> Transform.translation(new Vec3(n % 2, n / 2 % 2, n >> 2).times(6)))
        .map(tile::withTransform)
        .toList();
  }
}
