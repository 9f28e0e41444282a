package io.voxray.io.packed;

import io.voxray.Grid;
import io.voxray.LengthUnit;
import io.voxray.Vec3;
import java.util.List;

/** Makes a grid of a header's numbers. */
public final class Grids {
  public static final List<Vec3> BASIS =
      List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));

  private Grids() {}

  /** Takes a size and a step for each of three axes, or of two for a single slice. */
  public static Grid of(int[] size, List<Vec3> steps, Vec3 origin, LengthUnit unit) {
    boolean solid = steps.size() == 3;
    return new Grid(
        size[0],
        size[1],
        solid ? size[2] : 1,
        tidy(steps.get(0)),
        tidy(steps.get(1)),
        tidy(solid ? steps.get(2) : thickness(steps.get(0), steps.get(1))),
        tidy(origin),
        unit);
  }

  /** An image is a slice as thick as its pixels are narrow. */
  private static Vec3 thickness(Vec3 axisI, Vec3 axisJ) {
    Vec3 normal = axisI.cross(axisJ);
    return normal.length() > 0
        ? normal.unit().times(Math.min(axisI.length(), axisJ.length()))
        : Vec3.ZERO;
  }

  /** Adding zero turns -0.0 into 0.0, so that equal placements make equal grids. */
  private static Vec3 tidy(Vec3 vector) {
    return vector.plus(Vec3.ZERO);
  }
}
