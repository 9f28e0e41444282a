package io.voxray.pictures;

import io.voxray.Grid;
import io.voxray.Interpolation;
import io.voxray.Vec3;
import io.voxray.VoxelSource;
import io.voxray.testing.Formula;
import java.io.IOException;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Values between voxel centres, in double precision. */
record ReferenceSampler(Grid grid, Formula.Values voxels, Interpolation interpolation) {
  /** Takes the voxels as their type stores them. */
  static ReferenceSampler of(VoxelSource source, Interpolation interpolation) throws IOException {
    Grid grid = source.grid();
    float[] stored = source.readFloats(grid.region());
    return new ReferenceSampler(
        grid, (i, j, k) -> stored[(k * grid.height() + j) * grid.width() + i], interpolation);
  }

  /** Returns the eight moves by so much along each axis. */
  static List<Vec3> nudges(double distance) {
    return IntStream.range(0, 8)
        .mapToObj(n -> new Vec3(n % 2 * 2 - 1, n / 2 % 2 * 2 - 1, n / 4 * 2 - 1).times(distance))
        .toList();
  }

  double inWorld(Vec3 point) {
    return at(grid.toIndex(point));
  }

  double at(Vec3 index) {
    Vec3 inside = clamped(index);
    double i = inside.x();
    double j = inside.y();
    double k = inside.z();
    double value = along(k, z -> along(j, y -> along(i, x -> voxel(x, y, z))));
    if (interpolation != Interpolation.CUBIC) {
      return value;
    }
    var closest =
        IntStream.range(0, 8)
            .mapToDouble(n -> voxel(beside(i, n % 2), beside(j, n / 2 % 2), beside(k, n / 4)))
            .summaryStatistics();
    return Math.max(closest.getMin(), Math.min(value, closest.getMax()));
  }

  /** The voxel below or above an index. On a voxel's own plane, both are that one. */
  private static int beside(double index, int side) {
    return (int) (side == 0 ? Math.floor(index + 1e-4) : Math.ceil(index - 1e-4));
  }

  Vec3 clamped(Vec3 index) {
    return new Vec3(
        clamp(index.x(), grid.width()),
        clamp(index.y(), grid.height()),
        clamp(index.z(), grid.depth()));
  }

  private double along(double index, IntToDoubleFunction value) {
    int n = (int) index;
    double t = index - n;
    return switch (interpolation) {
      case NEAREST -> value.applyAsDouble((int) Math.rint(index));
      case LINEAR -> mix(value.applyAsDouble(n), value.applyAsDouble(n + 1), t);
      case CUBIC ->
          IntStream.rangeClosed(-1, 2)
              .mapToDouble(tap -> catmullRom(Math.abs(t - tap)) * value.applyAsDouble(n + tap))
              .sum();
    };
  }

  private static double mix(double from, double to, double along) {
    return from + (to - from) * along;
  }

  private static double catmullRom(double d) {
    return d < 1 ? (1.5 * d - 2.5) * d * d + 1 : ((2.5 - 0.5 * d) * d - 4) * d + 2;
  }

  private double voxel(int i, int j, int k) {
    return voxels.at(
        (int) clamp(i, grid.width()), (int) clamp(j, grid.height()), (int) clamp(k, grid.depth()));
  }

  private static double clamp(double index, int count) {
    return Math.max(0, Math.min(index, count - 1));
  }
}
