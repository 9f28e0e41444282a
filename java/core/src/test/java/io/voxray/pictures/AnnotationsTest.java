package io.voxray.pictures;

import static io.voxray.Annotation.ORIENTATION_LETTERS;
import static io.voxray.Annotation.ORIENTATION_MARKER;
import static io.voxray.Annotation.SCALE_BAR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.voxray.Annotation;
import io.voxray.Camera;
import io.voxray.Frame;
import io.voxray.Grid;
import io.voxray.Hints;
import io.voxray.Layer;
import io.voxray.LengthUnit;
import io.voxray.Renderer;
import io.voxray.Rgb;
import io.voxray.Scene;
import io.voxray.Transform;
import io.voxray.Vec3;
import io.voxray.Viewpoint;
import io.voxray.Volume;
import io.voxray.testing.Formula;
import io.voxray.testing.Hinted;
import io.voxray.testing.Looks;
import io.voxray.testing.OnEachBackend;
import io.voxray.testing.Picture;
import io.voxray.testing.View;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Annotations are measured and read back from the pixels. */
class AnnotationsTest {
  private static final int WIDTH = 1200;
  private static final int HEIGHT = 1000;
  private static final Grid GRID = Formula.centered(Grid.of(4, 4, 4));
  private static final Vec3 UP = new Vec3(0, 0, 1);
  private static final Camera FRONT = Camera.orthographic(new Vec3(0, -50, 0), Vec3.ZERO, UP, 40);
  private static final IntPredicate LIGHT = pixel -> (pixel & 255) > 128;

  @OnEachBackend
  void theBarIsAsLongAsItsLabelSays(Renderer renderer) {
    record Case(LengthUnit unit, double viewHeight, String label, double length) {}
    for (Case one :
        List.of(
            new Case(LengthUnit.MILLIMETER, 233, "5cm", 50),
            new Case(LengthUnit.MILLIMETER, 7, "2mm", 2),
            new Case(LengthUnit.MILLIMETER, 0.11, "20µm", 0.02),
            new Case(LengthUnit.MICROMETER, 3.3, "500nm", 0.5),
            new Case(LengthUnit.MICROMETER, 4100, "1mm", 1000),
            new Case(LengthUnit.CENTIMETER, 900, "2m", 200),
            new Case(LengthUnit.METER, 0.45, "10cm", 0.1),
            new Case(LengthUnit.NANOMETER, 2, "5Å", 0.5),
            new Case(LengthUnit.ANGSTROM, 90, "2nm", 20),
            new Case(LengthUnit.UNKNOWN, 233, "50", 50),
            new Case(LengthUnit.UNKNOWN, 0.11, "0.02", 0.02),
            new Case(LengthUnit.UNKNOWN, 7e-5, "2e-5", 2e-5))) {
      try (Volume volume = renderer.upload(Formula.uniform(GRID.withUnit(one.unit()), 0))) {
        Camera camera = Camera.orthographic(FRONT.position(), Vec3.ZERO, UP, one.viewHeight());
        Picture picture = draw(renderer, unseen(volume), camera, SCALE_BAR);
        assertThat(barLength(picture))
            .as(one.label())
            .isCloseTo(one.length() / one.viewHeight() * HEIGHT, within(0.1));
        assertThat(read(picture, WIDTH / 2, HEIGHT / 2, WIDTH, barRow(picture) - 6))
            .isEqualTo(one.label());
      }
    }
  }

  @OnEachBackend
  void inPerspectiveTheBarIsTrueAtTheTarget(Renderer renderer) {
    try (Volume volume = patient(renderer, true)) {
      Camera camera = Camera.perspective(new Vec3(0, -90, 0), new Vec3(0, 30, 0), UP, 90);
      // The view is 240 mm high at the target, and the bar is 5 cm.
      assertThat(barLength(draw(renderer, unseen(volume), camera, SCALE_BAR)))
          .isCloseTo(50.0 / 240 * HEIGHT, within(0.1));
    }
  }

  @OnEachBackend
  void eachViewpointHasItsLetters(Renderer renderer) {
    // Left, right, top and bottom: face to face, a patient's right is on the viewer's left.
    Map<Viewpoint, String> expected =
        Map.of(
            Viewpoint.ANTERIOR, "R L S I",
            Viewpoint.POSTERIOR, "L R S I",
            Viewpoint.LEFT, "A P S I",
            Viewpoint.RIGHT, "P A S I",
            Viewpoint.SUPERIOR, "L R A P",
            Viewpoint.INFERIOR, "R L A P");
    try (Volume volume = patient(renderer, true)) {
      Layer layer = unseen(volume);
      for (Viewpoint side : Viewpoint.values()) {
        assertThat(letters(renderer, layer, Camera.from(side, Scene.of(layer))))
            .as("from %s", side)
            .isEqualTo(expected.get(side));
      }
    }
  }

  @OnEachBackend
  void obliqueViewsHaveTwoLettersWithTheCloserFirst(Renderer renderer) {
    try (Volume volume = patient(renderer, true)) {
      Layer layer = unseen(volume);
      assertThat(letters(renderer, layer, FRONT.orbit(20, 20))).isEqualTo("R L S I");
      assertThat(letters(renderer, layer, FRONT.orbit(30, 0))).isEqualTo("RA LP S I");
      assertThat(letters(renderer, layer, FRONT.orbit(-60, 0))).isEqualTo("PR AL S I");
      assertThat(letters(renderer, layer, FRONT.orbit(0, 30))).isEqualTo("R L SP IA");
    }
  }

  @OnEachBackend
  void withoutAPatientTheLettersNameTheWorldsAxes(Renderer renderer) {
    try (Volume volume = patient(renderer, false)) {
      Layer layer = unseen(volume).withTransform(Transform.rotation(UP, 90));
      assertThat(letters(renderer, layer, FRONT)).isEqualTo("-X +X +Z -Z");
      assertThat(letters(renderer, layer, FRONT.orbit(120, 0))).isEqualTo("-Y+X +Y-X +Z -Z");
    }
  }

  @OnEachBackend
  void theLetterLIsOnTheSideWhereThePatientsLeftIsDrawn(Renderer renderer) {
    try (Volume volume = patient(renderer, true)) {
      for (Transform move :
          List.of(Transform.IDENTITY, Transform.scaling(-1, 1, 1), Transform.rotation(UP, 180))) {
        Layer layer = Layer.of(volume, Looks.GREY_MIP).withTransform(move);
        Picture picture = draw(renderer, layer, FRONT);
        boolean onTheRight = LIGHT.test(picture.pixel(WIDTH / 2 + 30, HEIGHT / 2));
        assertThat(LIGHT.test(picture.pixel(WIDTH / 2 - 30, HEIGHT / 2))).isNotEqualTo(onTheRight);
        assertThat(letters(renderer, layer, FRONT)).isEqualTo(onTheRight ? "R L S I" : "L R S I");
      }
    }
  }

  @OnEachBackend
  void theMarkersAxesPointAsTheWorldsDo(Renderer renderer) {
    for (String names : List.of("LPS", "XYZ")) {
      try (Volume volume = patient(renderer, names.equals("LPS"))) {
        Camera camera = FRONT.orbit(-140, 35);
        Picture picture = draw(renderer, unseen(volume), camera, ORIENTATION_MARKER);
        Vec3 center = camera.toPixel(Vec3.ZERO, WIDTH, HEIGHT).orElseThrow();
        List<Vec3> axes = List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), UP);
        for (int axis = 0; axis < 3; axis++) {
          Vec3 step = camera.toPixel(axes.get(axis), WIDTH, HEIGHT).orElseThrow().minus(center);
          Vec3 outward = new Vec3(step.x(), step.y(), 0).unit();
          List<Vec3> ink = Lettering.ink(picture, 0, HEIGHT / 2, WIDTH / 2, HEIGHT, tinted(axis));
          double gap = firstGap(ink, outward);
          List<Vec3> line = ink.stream().filter(point -> point.dot(outward) <= gap).toList();
          assertThat(line).hasSizeGreaterThan(50);
          assertThat(line)
              .allMatch(point -> point.minus(line.get(0)).cross(outward).length() < 3.5);
          assertThat(Lettering.read(ink.stream().filter(p -> p.dot(outward) > gap).toList()))
              .isEqualTo(names.substring(axis, axis + 1));
        }
      }
    }
  }

  @OnEachBackend
  void overNothingTheyArePremultipliedAndReadOnWhite(Renderer renderer) {
    try (Volume volume = patient(renderer, true);
        Frame frame = renderer.newFrame(WIDTH, HEIGHT)) {
      Scene scene = Scene.of(unseen(volume)).withAnnotations(Annotation.values());
      renderer.render(scene.withTransparentBackground(), FRONT, frame);
      Picture alone = Picture.of(frame);
      assertThat(alone.pixels().filter(pixel -> pixel != 0).count()).isBetween(3000L, 10_000L);
      assertThat(alone.pixels().map(pixel -> pixel >>> 24).distinct().count()).isGreaterThan(50);
      Picture onWhite =
          new View(FRONT, WIDTH, HEIGHT).draw(renderer, scene.withBackground(Rgb.WHITE));
      onWhite.assertMatches(
          (x, y) -> alone.pixel(x, y) + 0x01010101 * (255 - (alone.pixel(x, y) >>> 24)), 2);
      assertThat(onWhite.pixels().filter(LIGHT.negate()).count()).isGreaterThan(1500);
    }
  }

  @OnEachBackend
  void theyAreLeftOutOfSmallImages(Renderer renderer) {
    try (Volume volume = patient(renderer, true)) {
      for (Annotation annotation : Annotation.values()) {
        Scene scene =
            Scene.of(unseen(volume)).withTransparentBackground().withAnnotations(annotation);
        int least = annotation == ORIENTATION_MARKER ? 176 : 128;
        new View(FRONT, 500, least - 1).draw(renderer, scene).assertUniform(0, 0);
        new View(FRONT, least - 1, 500).draw(renderer, scene).assertUniform(0, 0);
        assertThat(new View(FRONT, least, least).draw(renderer, scene).pixels().anyMatch(LIGHT))
            .isTrue();
      }
    }
  }

  /** Returns a cube that is bright on the patient's left. */
  private static Volume patient(Renderer renderer, boolean anatomical) {
    return renderer.upload(
        new Hinted(
            Formula.inWorld(GRID, point -> point.x() > 0 ? 255 : 0),
            Hints.NONE.withAnatomical(anatomical)));
  }

  private static Layer unseen(Volume volume) {
    return Layer.of(volume, Looks.fog(0));
  }

  private static Picture draw(Renderer renderer, Layer layer, Camera camera, Annotation... what) {
    return new View(camera, WIDTH, HEIGHT).draw(renderer, Scene.of(layer).withAnnotations(what));
  }

  private static String letters(Renderer renderer, Layer layer, Camera camera) {
    Picture picture = draw(renderer, layer, camera, ORIENTATION_LETTERS);
    int band = 120;
    return String.join(
        " ",
        read(picture, 0, band, band, HEIGHT - band),
        read(picture, WIDTH - band, band, WIDTH, HEIGHT - band),
        read(picture, band, 0, WIDTH - band, band),
        read(picture, band, HEIGHT - band, WIDTH - band, HEIGHT));
  }

  private static String read(Picture picture, int left, int top, int right, int bottom) {
    return Lettering.read(Lettering.ink(picture, left, top, right, bottom, LIGHT));
  }

  private static double barLength(Picture picture) {
    return inkInRow(picture, barRow(picture));
  }

  private static int barRow(Picture picture) {
    return IntStream.range(HEIGHT / 2, HEIGHT)
        .reduce((one, other) -> inkInRow(picture, other) > inkInRow(picture, one) ? other : one)
        .orElseThrow();
  }

  private static double inkInRow(Picture picture, int y) {
    return IntStream.range(0, WIDTH).map(x -> picture.pixel(x, y) & 255).sum() / 255.0;
  }

  /** The axes are reddish, greenish and bluish. */
  private static IntPredicate tinted(int axis) {
    return pixel -> {
      int level = pixel >> (16 - 8 * axis) & 255;
      return level > 128
          && IntStream.of(0, 8, 16).filter(shift -> (pixel >> shift & 255) > 0.85 * level).count()
              == 1;
    };
  }

  /** Returns how far in a direction the ink goes before it first breaks off. */
  private static double firstGap(List<Vec3> ink, Vec3 direction) {
    return ink.stream()
        .mapToDouble(direction::dot)
        .sorted()
        .reduce((reached, next) -> next - reached < 2 ? next : reached)
        .orElseThrow();
  }
}
