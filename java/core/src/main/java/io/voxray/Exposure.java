package io.voxray;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Sets an additive look's brightness, by summing some of the rays of the suggested view. */
final class Exposure {
  private static final int PLANES = 9;
  private static final int MOST_PLANE_VOXELS = 1 << 19;

  /** The share of the rays through the object that stay below white. */
  private static final double UNCLIPPED = 0.99;

  private Exposure() {}

  static Look of(Volume volume, Look look) {
    int axis = viewAxis(volume);
    double[] sums =
        IntStream.range(0, PLANES)
            .mapToObj(n -> plane(volume.grid(), axis, (n + 0.5) / PLANES))
            .flatMapToDouble(plane -> sums(volume, plane, axis, look.opacity()))
            .filter(sum -> sum > 0)
            .sorted()
            .toArray();
    if (sums.length == 0) {
      return look;
    }
    Vec3 spacing = volume.grid().spacing();
    double step = new double[] {spacing.x(), spacing.y(), spacing.z()}[axis];
    return look.withOpacityUnitDistance(sums[(int) (UNCLIPPED * sums.length)] * step);
  }

  /** A patient is seen along y, and anything else along k. */
  private static int viewAxis(Volume volume) {
    Grid grid = volume.grid();
    double alongI = Math.abs(grid.axisI().unit().y());
    double alongJ = Math.abs(grid.axisJ().unit().y());
    if (!volume.hints().anatomical()
        || Math.abs(grid.axisK().unit().y()) >= Math.max(alongI, alongJ)) {
      return 2;
    }
    return alongI > alongJ ? 0 : 1;
  }

  /** Returns the middle of a plane that holds whole rays, some way through the volume. */
  private static Region plane(Grid grid, int axis, double fraction) {
    int[] whole = {grid.width(), grid.height(), grid.depth()};
    int across = axis == 0 ? 1 : 0;
    int through = 3 - axis - across;
    int[] start = new int[3];
    int[] size = whole.clone();
    size[across] = Math.min(whole[across], MOST_PLANE_VOXELS / whole[axis]);
    start[across] = (whole[across] - size[across]) / 2;
    size[through] = 1;
    start[through] = (int) (fraction * whole[through]);
    return new Region(start[0], start[1], start[2], size[0], size[1], size[2]);
  }

  private static DoubleStream sums(Volume volume, Region plane, int axis, Curve opacity) {
    float[] values;
    try {
      values = volume.readFloats(plane);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    double[] sums = new double[axis == 0 ? plane.height() : plane.width()];
    for (int n = 0; n < values.length; n++) {
      if (Float.isFinite(values[n])) {
        sums[axis == 0 ? n / plane.width() : n % plane.width()] -=
            Math.log1p(-opacity.at(values[n]));
      }
    }
    return DoubleStream.of(sums);
  }
}
