package io.voxray.safety;

import static io.voxray.testing.Looks.fog;
import static io.voxray.testing.Looks.through;
import static io.voxray.testing.Picture.white;
import static org.assertj.core.api.Assertions.assertThat;

import io.voxray.Grid;
import io.voxray.Labels;
import io.voxray.Layer;
import io.voxray.Look;
import io.voxray.Pick;
import io.voxray.Segmentation;
import io.voxray.Segmentation.Use;
import io.voxray.Shading;
import io.voxray.Volume;
import io.voxray.testing.Formula;
import io.voxray.testing.HangLimit;
import io.voxray.testing.OnEachBackend;
import io.voxray.testing.Stage;
import io.voxray.testing.View;
import java.util.List;

/** A render holds several volumes at once, while updates wait for each. */
@HangLimit
class LockOrderTest {
  private static final Grid GRID = Grid.of(16, 16, 16);
  private static final View VIEW = View.alongK(GRID);
  private static final int ROUNDS = 300;

  @OnEachBackend
  void oppositeOrdersOfLayersDoNotDeadlockWithUpdates(Stage stage) throws InterruptedException {
    Formula ones = Formula.uniform(GRID, 1);
    // With no gradient, this light leaves colours as they are.
    Look look = fog(0.02).withShading(new Shading(1, 0, 0, 1));
    List<Volume> volumes = List.of(stage.upload(ones), stage.upload(ones));
    Threads.together(
        4,
        thread -> {
          Volume mine = volumes.get(thread % 2);
          Volume other = volumes.get(1 - thread % 2);
          // Each volume is in the scene more than once, and one is also a mask.
          Layer masked =
              Layer.of(mine, look).withSegmentation(new Segmentation(other, Labels.ALL, Use.MASK));
          Layer[] layers = {masked, Layer.of(other, look), Layer.of(mine, look)};
          for (int round = 0; round < ROUNDS; round++) {
            if (thread < 2) {
              stage.draw(VIEW, layers).assertUniform(white(through(3 * 16, 0.02)), 1);
              assertThat(stage.pick(VIEW, 3, 4, layers).map(Pick::value)).hasValue(1.0);
            } else {
              mine.update(0, 0, 0, ones);
            }
          }
        });
  }
}
