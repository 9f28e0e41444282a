package io.voxray.pictures;

import static io.voxray.testing.Looks.fog;
import static io.voxray.testing.Looks.unlit;
import static io.voxray.testing.Picture.white;
import static org.assertj.core.api.Assertions.assertThat;

import io.voxray.Camera;
import io.voxray.Grid;
import io.voxray.Interpolation;
import io.voxray.Labels;
import io.voxray.Labels.Style;
import io.voxray.Layer;
import io.voxray.Mode;
import io.voxray.Rgb;
import io.voxray.Scene;
import io.voxray.Segmentation;
import io.voxray.Segmentation.Use;
import io.voxray.Vec3;
import io.voxray.Volume;
import io.voxray.testing.Formula;
import io.voxray.testing.OnEachBackend;
import io.voxray.testing.Picture;
import io.voxray.testing.Stage;
import io.voxray.testing.View;
import io.voxray.testing.View.Ray;
import java.io.IOException;
import java.util.List;

/** Seeded labels at the default step, against a search of each ray that skips nothing. */
class RandomLabelsTest {
  private static final int LOWEST_VISIBLE = 128;

  /** Of the search, in voxels. */
  private static final double STEP = 0.125;

  @OnEachBackend
  void skippingLosesNoLabelAndNothingInAMask(Stage stage) throws IOException {
    Labels labels = Labels.NONE;
    for (int label = LOWEST_VISIBLE; label < 256; label++) {
      labels = labels.withStyle(label, new Style(Rgb.WHITE, 1, true));
    }
    // These seeds have bytes.
    for (int seed = 0; seed < 25; seed += 5) {
      RandomScene scene = new RandomScene(seed, Mode.LABELS);
      Volume volume = stage.upload(scene.voxels);
      Segmentation mask = new Segmentation(volume, labels, Use.MASK);
      Layer solid = stage.solid(volume.grid(), fog(1)).withSegmentation(mask);
      Formula.Values voxels = ReferenceSampler.of(scene.voxels, Interpolation.NEAREST).voxels();
      ReferenceSampler visible =
          new ReferenceSampler(
              volume.grid(),
              (i, j, k) -> voxels.at(i, j, k) >= LOWEST_VISIBLE ? 1 : 0,
              Interpolation.LINEAR);
      View view =
          new View(Camera.framing(Scene.of(solid)).orbit(17 * seed + 9, 20).zoom(2), 32, 32);
      Picture truth = Picture.of(32, 32, (x, y) -> search(visible, view.ray(x, y)));
      assertThat(truth.pixels()).as("seed %d", seed).contains(0, white(1));
      for (Layer layer :
          List.of(
              Layer.of(volume, unlit(labels)), solid, solid.withLook(fog(1).withMode(Mode.MIP)))) {
        Picture picture = stage.draw(view, layer);
        picture.assertMatches(
            (x, y) -> truth.pixel(x, y) == white(0.5) ? picture.pixel(x, y) : truth.pixel(x, y), 0);
      }
    }
  }

  /**
   * Returns white if the ray runs through visible labels for a voxel on end, nothing if it stays
   * clear of them, and half white if it grazes them.
   */
  private static int search(ReferenceSampler visible, Ray ray) {
    Grid grid = visible.grid();
    Vec3 start = grid.toIndex(ray.origin());
    Vec3 stride = grid.toIndex(ray.at(1)).minus(start).unit().times(STEP);
    Vec3 middle = grid.toIndex(Formula.middle(grid));
    double steps = (middle.minus(start).length() + middle.length() + 2) / STEP;
    double run = 0;
    boolean near = false;
    for (int n = 0; n < steps && run <= 1; n++) {
      Vec3 index = start.plus(stride.times(n));
      double outside = index.minus(visible.clamped(index)).length();
      double weight = outside < 1 ? visible.at(index) : 0;
      near |= weight > 0.35;
      run = weight > 0.51 && outside < 0.5 ? run + STEP : 0;
    }
    return white(run > 1 ? 1 : near ? 0.5 : 0);
  }
}
