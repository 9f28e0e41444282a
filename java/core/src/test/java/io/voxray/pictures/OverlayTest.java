package io.voxray.pictures;

import static io.voxray.pictures.Cube.GRID;
import static io.voxray.pictures.Cube.PERSPECTIVE;
import static io.voxray.pictures.Cube.VIEWS;
import static io.voxray.pictures.Cube.Z;
import static io.voxray.testing.Looks.GREY_MIP;
import static io.voxray.testing.Looks.fog;
import static io.voxray.testing.Picture.grey;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.voxray.Camera;
import io.voxray.Interpolation;
import io.voxray.Layer;
import io.voxray.Scene;
import io.voxray.Slice;
import io.voxray.Vec3;
import io.voxray.Viewpoint;
import io.voxray.testing.Formula;
import io.voxray.testing.OnEachBackend;
import io.voxray.testing.Stage;
import io.voxray.testing.View;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Where the world appears in a picture. */
class OverlayTest {
  @Test
  void everyPointOfARayGoesToItsPixelsCentreAndBack() {
    for (View view : VIEWS) {
      for (int x = 0; x < 19; x++) {
        int y = x * 4 % 15;
        Vec3 point = view.ray(x, y).at(0.5 + 9 * x);
        Vec3 pixel = new Vec3(x + 0.5, y + 0.5, view.depthOf(point));
        assertThat(view.camera().toPixel(point, 19, 15).orElseThrow().minus(pixel).length())
            .isLessThan(1e-9);
        assertThat(view.camera().toWorld(pixel, 19, 15).minus(point).length()).isLessThan(1e-9);
      }
      assertThat(view.camera().toPixel(view.ray(3, 4).at(-1), 19, 15)).isEmpty();
    }
    assertThat(PERSPECTIVE.camera().toPixel(PERSPECTIVE.camera().position(), 19, 15)).isEmpty();
  }

  @OnEachBackend
  void aVoxelIsDrawnWhereToPixelSays(Stage stage) {
    Formula dot = Formula.bytes(GRID, (i, j, k) -> i == 9 && j == 2 && k == 4 ? 255 : 0);
    Layer layer = stage.layer(dot, GREY_MIP.withInterpolation(Interpolation.NEAREST));
    for (Camera camera :
        List.of(Cube.FROM_AFAR.camera(), Cube.FROM_AFAR.camera().toOrthographic())) {
      Vec3 pixel = camera.toPixel(GRID.toWorld(new Vec3(9, 2, 4)), 90, 70).orElseThrow();
      stage
          .draw(new View(camera, 90, 70), layer)
          .assertPixel((int) pixel.x(), (int) pixel.y(), grey(1), 0);
    }
  }

  @OnEachBackend
  void aFacingCameraShowsSlicesAsTheyAreRead(Stage stage) {
    Vec3 left = new Vec3(1, 0, 0);
    Vec3 back = new Vec3(0, 1, 0);
    assertFacing(stage, Viewpoint.INFERIOR, left, back.times(-1));
    assertFacing(stage, Viewpoint.SUPERIOR, left.times(-1), back.times(-1));
    assertFacing(stage, Viewpoint.ANTERIOR, left, Z);
    assertFacing(stage, Viewpoint.POSTERIOR, left.times(-1), Z);
    assertFacing(stage, Viewpoint.LEFT, back, Z);
    assertFacing(stage, Viewpoint.RIGHT, back.times(-1), Z);
  }

  /** The cube must fill the picture, with the given directions to the right and upward. */
  private static void assertFacing(Stage stage, Viewpoint side, Vec3 right, Vec3 up) {
    Vec3 slope = new Vec3(1, 13, 170);
    Slice slice = Slice.seenFrom(side, Vec3.ZERO);
    Scene scene =
        Scene.of(stage.layer(Formula.inWorld(GRID, slope::dot), GREY_MIP).withSlice(slice));
    stage
        .values(new View(Camera.facing(slice, scene, 1), 12, 12), scene)
        .assertMatches((x, y) -> slope.dot(right) * (x - 5.5) + slope.dot(up) * (5.5 - y), 0.02);
  }

  @OnEachBackend
  void aFacingCameraShowsAllOfAnObliqueSliceUpright(Stage stage) {
    Slice slice = Slice.of(new Vec3(1, 2, -1), new Vec3(2, -3, 1));
    Scene scene = Scene.of(stage.solid(GRID, fog(1)).withSlice(slice));
    for (int width : new int[] {10, 40}) {
      Camera camera = Camera.facing(slice, scene, width / 20.0);
      assertThat(camera.position().minus(camera.target()).unit().dot(slice.normal().unit()))
          .isCloseTo(1, within(1e-9));
      Vec3 above = camera.toPixel(camera.target().plus(Z), width, 20).orElseThrow();
      assertThat(above.x()).isCloseTo(width / 2.0, within(1e-9));
      assertThat(above.y()).isLessThan(10);
      for (Vec3 corner : ReferenceSampler.nudges(5.999)) {
        Vec3 pixel = camera.toPixel(corner, width, 20).orElseThrow();
        assertThat(pixel.x()).isBetween(0.0, (double) width);
        assertThat(pixel.y()).isBetween(0.0, 20.0);
      }
    }
  }
}
