package io.voxray.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import io.voxray.Backend;
import io.voxray.Curve;
import io.voxray.Interpolation;
import io.voxray.Layer;
import io.voxray.Mode;
import io.voxray.Renderer;
import io.voxray.Vec3;
import io.voxray.Volume;
import io.voxray.testing.OnEachBackend;
import io.voxray.testing.Picture;
import io.voxray.testing.Stage;
import io.voxray.testing.View;
import io.voxray.testing.View.Ray;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;

/** Seeded scenes against a marcher that skips nothing. */
class RandomScenesTest {
  private static final int SEEDS = Integer.getInteger("voxray.seeds", 10);

  /** One level for the tables and the early stop, and one for rounding on both sides. */
  private static final int LEVELS = 2;

  private static final int PHASES = 64;

  /** In voxels. */
  private static final double MIXED_STEP = 1 / 16.0;

  @OnEachBackend
  void skippingDoesNotChangeAComposite(Stage stage) throws IOException {
    assertLikeTheReference(stage, Mode.COMPOSITE);
  }

  @OnEachBackend
  void skippingDoesNotChangeASurface(Stage stage) throws IOException {
    assertLikeTheReference(stage, Mode.ISO);
  }

  @OnEachBackend
  void skippingDoesNotChangeAProjection(Stage stage) throws IOException {
    for (Mode mode : List.of(Mode.MIP, Mode.MINIP, Mode.AVERAGE)) {
      assertLikeTheReference(stage, mode);
    }
  }

  @OnEachBackend
  void skippingDoesNotChangeMixedLayers(Stage stage) throws IOException {
    assertLayersLikeTheReference(stage, Mode.COMPOSITE, Mode.COMPOSITE, Mode.COMPOSITE);
    assertLayersLikeTheReference(stage, Mode.ISO, Mode.COMPOSITE, Mode.ISO);
  }

  @OnEachBackend
  void skippingDoesNotChangeAddedProjections(Stage stage) throws IOException {
    assertLayersLikeTheReference(stage, Mode.MIP, Mode.MINIP, Mode.AVERAGE);
  }

  @OnEachBackend
  void theDefaultStepIsAsCloseToAConvergedPictureAsHalfAVoxelIs(Renderer renderer) {
    for (Mode mode : EnumSet.complementOf(EnumSet.of(Mode.LABELS))) {
      double byDefault = 0;
      double byHalves = 0;
      long pixels = 0;
      for (int seed = 0; seed < SEEDS; seed++) {
        RandomScene scene = new RandomScene(seed, mode);
        try (Volume volume = renderer.upload(scene.voxels)) {
          Layer layer = scene.layer(volume);
          double voxel = volume.grid().voxelSize();
          Picture converged = scene.view.draw(renderer, stepped(layer, voxel / 16));
          byDefault += squaredError(scene.view.draw(renderer, layer), converged);
          byHalves += squaredError(scene.view.draw(renderer, stepped(layer, voxel / 2)), converged);
          pixels += converged.pixels().count();
        }
      }
      assertThat(decibels(byDefault / pixels))
          .as("the PSNR of %s", mode)
          .isGreaterThan(Math.min(50, decibels(byHalves / pixels) - 1));
    }
  }

  private static void assertLikeTheReference(Stage stage, Mode mode) throws IOException {
    for (int seed = 0; seed < SEEDS; seed++) {
      RandomScene scene = new RandomScene(seed, mode);
      Layer layer = scene.layer(stage.upload(scene.voxels));
      if (seed % 4 == 3) {
        layer = layer.withLook(layer.look().withInterpolation(Interpolation.NEAREST));
      }
      double step = scene.step();
      assertLikeTheReference(
          stage.draw(scene.view, stepped(layer, step)),
          scene.view,
          new ReferenceMarcher(List.of(new ReferenceLayer(layer, scene.voxels)), step),
          doubt(stage),
          1,
          mode + " with seed " + seed);
    }
  }

  private static void assertLayersLikeTheReference(Stage stage, Mode... modes) throws IOException {
    for (int seed = 0; seed < SEEDS / 2; seed++) {
      RandomScene first = new RandomScene(seed, modes[0]);
      // Where the steps of mixed layers start is the renderer's choice, so they must be short.
      boolean mixed = !modes[0].isProjection();
      double step = mixed ? first.voxels.grid().voxelSize() * MIXED_STEP : first.step();
      List<Layer> layers = new ArrayList<>();
      List<ReferenceLayer> references = new ArrayList<>();
      for (int n = 0; n < modes.length; n++) {
        RandomScene scene = n == 0 ? first : first.overlapping(seed + 101 * n, modes[n]);
        Layer layer = stepped(scene.layer(stage.upload(scene.voxels)), step);
        layers.add(mixed ? layer : dimmed(layer));
        references.add(new ReferenceLayer(layers.get(n), scene.voxels));
      }
      View view = new View(first.view.camera(), 27, 18);
      assertLikeTheReference(
          stage.draw(view, layers),
          view,
          new ReferenceMarcher(references, step),
          // A ray that grazes a surface may pass it between two samples.
          modes[0] == Mode.ISO ? MIXED_STEP / 2 : doubt(stage),
          mixed ? PHASES : 1,
          List.of(modes) + " with seed " + seed);
    }
  }

  /** Keeps the sum of three projections from clipping. */
  private static Layer dimmed(Layer layer) {
    Curve faint = Curve.of(0, 0.1).to(1, 0.33).over(layer.look().opacity().range());
    return layer.withLook(layer.look().withOpacity(faint));
  }

  /** In voxels. A GPU's filter has 8-bit weights, and floats place a sample to about 2^-14. */
  private static double doubt(Stage stage) {
    return stage.renderer().device().backend() == Backend.CUDA ? 0x1p-8 : 0x1p-12;
  }

  /** With more than one phase, the samples need not lie where the reference's do along the ray. */
  private static void assertLikeTheReference(
      Picture picture,
      View view,
      ReferenceMarcher reference,
      double doubt,
      int phases,
      String name) {
    assertThat(picture.pixels().distinct().count()).as("colours in %s", name).isGreaterThan(1);
    for (int y = 0; y < picture.height(); y++) {
      for (int x = 0; x < picture.width(); x++) {
        Ray ray = view.ray(x, y);
        int error = Picture.distance(picture.pixel(x, y), reference.trace(ray));
        if (error > LEVELS) {
          assertThat(error)
              .as("the error at (%d, %d) in %s", x, y, name)
              .isLessThanOrEqualTo(LEVELS + sensitivity(reference, ray, doubt, phases));
        }
      }
    }
  }

  /** Returns how many levels the true pixel moves when its samples move by so many voxels. */
  private static int sensitivity(ReferenceMarcher reference, Ray ray, double voxels, int phases) {
    int pixel = reference.trace(ray);
    // Rounding can put a sample exactly on the ridge of a sheet, where there is no gradient.
    int largest = 0;
    for (int phase = 0; phase < phases; phase++) {
      var shifted =
          new ReferenceMarcher(reference.layers(), reference.step() * (1 - phase / 400.0));
      largest =
          Math.max(
              largest,
              Picture.distance(pixel, shifted.trace(ray, index -> rounded(index, voxels))));
    }
    for (Vec3 nudge : ReferenceSampler.nudges(voxels)) {
      largest = Math.max(largest, Picture.distance(pixel, reference.trace(ray, nudge::plus)));
    }
    return largest;
  }

  private static Vec3 rounded(Vec3 index, double grain) {
    Vec3 grains = index.times(1 / grain);
    return new Vec3(Math.rint(grains.x()), Math.rint(grains.y()), Math.rint(grains.z()))
        .times(grain);
  }

  private static Layer stepped(Layer layer, double step) {
    return layer.withLook(layer.look().withStep(step));
  }

  private static double squaredError(Picture picture, Picture truth) {
    return picture.distancesTo(truth).mapToDouble(error -> error * error).sum();
  }

  private static double decibels(double meanSquaredError) {
    return 10 * Math.log10(255 * 255 / meanSquaredError);
  }
}
