package io.voxray;

import java.util.List;
import java.util.stream.Stream;

/**
 * The least box around some points.
 *
 * @param size along each of the box's own axes
 */
record Bounds(Vec3 center, Vec3 size) {
  /** The box lies along the columns of {@code axes}, which are unit vectors at right angles. */
  static Bounds of(List<Vec3> points, Transform axes) {
    var along =
        Stream.of(axes.x(), axes.y(), axes.z())
            .map(axis -> points.stream().mapToDouble(axis::dot).summaryStatistics())
            .toList();
    Vec3 low = new Vec3(along.get(0).getMin(), along.get(1).getMin(), along.get(2).getMin());
    Vec3 high = new Vec3(along.get(0).getMax(), along.get(1).getMax(), along.get(2).getMax());
    return new Bounds(axes.apply(low.plus(high).times(0.5)), high.minus(low));
  }
}
