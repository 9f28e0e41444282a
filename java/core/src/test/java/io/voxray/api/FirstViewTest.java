package io.voxray.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.voxray.Camera;
import io.voxray.ColorMap;
import io.voxray.Curve;
import io.voxray.Grid;
import io.voxray.Hints;
import io.voxray.Layer;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.Renderer;
import io.voxray.Rgb;
import io.voxray.Scene;
import io.voxray.Viewpoint;
import io.voxray.Volume;
import io.voxray.testing.Formula;
import io.voxray.testing.Hinted;
import io.voxray.testing.OnEachBackend;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;

/** The cameras that Voxray chooses are upright, unmirrored and close. */
class FirstViewTest {
  private static final Grid GRID = Grid.of(40, 40, 40);
  private static final Look BRIGHT =
      Look.of(ColorMap.of(0, Rgb.BLACK).to(1, Rgb.WHITE), Curve.ONE).withMode(Mode.MIP);

  /** A cube to the patient's left, front and head. */
  private static final Formula MARK =
      Formula.bytes(GRID, (i, j, k) -> Math.min(Math.min(i, 39 - j), k) >= 22 ? 1 : 0);

  @OnEachBackend
  void eachSideShowsTheMarkWhereAnAnatomistExpectsIt(Renderer renderer) {
    try (Volume volume = renderer.upload(MARK)) {
      Scene scene = Scene.of(Layer.of(volume, BRIGHT));
      for (Viewpoint side : Viewpoint.values()) {
        Rectangle mark = lit(renderer.render(scene, Camera.from(side, scene), 100, 100));
        boolean onTheRight =
            side == Viewpoint.ANTERIOR || side == Viewpoint.RIGHT || side == Viewpoint.INFERIOR;
        assertThat(mark.getCenterX() > 50).as("%s", side).isEqualTo(onTheRight);
        assertThat(mark.getCenterY()).as("%s", side).isLessThan(50);
      }
    }
  }

  @OnEachBackend
  void aPatientIsSeenFromTheFrontAndAStackAsItsSlicesAre(Renderer renderer) {
    try (Volume patient = renderer.upload(new Hinted(MARK, Hints.NONE.withAnatomical(true)));
        Volume stack = renderer.upload(MARK)) {
      Scene scan = Scene.of(Layer.of(patient, BRIGHT));
      assertThat(Camera.suggestedFor(scan)).isEqualTo(Camera.from(Viewpoint.ANTERIOR, scan));
      Scene slices = Scene.of(Layer.of(stack, BRIGHT));
      Rectangle mark = lit(renderer.render(slices, Camera.suggestedFor(slices), 100, 100));
      assertThat(new Rectangle(50, 0, 50, 50).contains(mark)).isTrue();
    }
  }

  @OnEachBackend
  void aCloseUpFillsThePictureAndCutsNothingOff(Renderer renderer) {
    try (Volume volume = renderer.upload(MARK)) {
      Scene scene = Scene.of(Layer.of(volume, BRIGHT));
      Camera oblique = Camera.framing(scene).orbit(20, 10);
      for (Camera camera : new Camera[] {oblique, oblique.toOrthographic()}) {
        Rectangle mark = lit(renderer.render(scene, renderer.closeUp(scene, camera, 2), 200, 100));
        assertThat(mark.height).isBetween(82, 96);
        assertThat(mark.getCenterX()).isCloseTo(100, within(4.0));
        assertThat(mark.getCenterY()).isCloseTo(50, within(4.0));
      }
    }
  }

  private static Rectangle lit(BufferedImage image) {
    Rectangle lit = new Rectangle(0, 0, -1, -1);
    for (int n = 0; n < image.getWidth() * image.getHeight(); n++) {
      if ((image.getRGB(n % image.getWidth(), n / image.getWidth()) & 255) > 127) {
        lit.add(new Rectangle(n % image.getWidth(), n / image.getWidth(), 1, 1));
      }
    }
    return lit;
  }
}
