package io.voxray.pictures;

import io.voxray.Camera;
import io.voxray.Grid;
import io.voxray.Slice;
import io.voxray.Vec3;
import io.voxray.testing.Formula;
import io.voxray.testing.View;
import java.util.List;

/** A cube from -6 to 6, and views of it. */
final class Cube {
  static final Grid GRID = Formula.centered(Grid.of(12, 12, 12));
  static final Vec3 UP = new Vec3(0, 1, 0);
  static final Vec3 Z = new Vec3(0, 0, 1);

  /** The middle of the face that the views look at. */
  static final Vec3 FRONT = new Vec3(0, 0, -6);

  static final View ALONG_K = View.alongK(GRID);

  /** All its rays, and the next one's, enter by the front face and leave by the back. */
  static final View PERSPECTIVE =
      new View(Camera.perspective(new Vec3(-1.1, 0.7, -11), Vec3.ZERO, UP, 24), 19, 15);

  static final View ORTHOGRAPHIC =
      new View(Camera.orthographic(new Vec3(4, -3, -20), Vec3.ZERO, UP, 6), 19, 15);

  static final List<View> VIEWS = List.of(PERSPECTIVE, ORTHOGRAPHIC);

  /** Shows the whole cube and its surroundings, from a corner. */
  static final View FROM_AFAR =
      new View(Camera.perspective(new Vec3(-17, 13, -31), Vec3.ZERO, UP, 34), 37, 29);

  private Cube() {}

  /** Returns the plane at one z. */
  static Slice plane(double z) {
    return Slice.of(Z.times(z), Z);
  }

  /** Returns a ball that falls from 255 at its centre to 0 at a radius of 6. */
  static Formula ball(Grid grid, Vec3 center) {
    return Formula.inWorld(grid, p -> 255 * Math.max(0, 1 - p.minus(center).length() / 6));
  }
}
