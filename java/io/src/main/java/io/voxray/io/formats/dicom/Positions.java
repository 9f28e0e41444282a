package io.voxray.io.formats.dicom;

import io.voxray.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Slices that face one way, in layers of equal depth along their normal. */
final class Positions {
  /** In nominal steps. */
  private static final double SAME_DEPTH = 0.05;

  /** In pixels. The nominal step may be the thickness of a slab, and far more than the real one. */
  private static final double MOST_JITTER = 0.25;

  /** In pixels. Positions are often rounded to a tenth of a millimetre. */
  private static final double IN_LINE = 0.5;

  /** In steps. */
  private static final double EVEN = 0.1;

  private final List<List<Slice>> layers = new ArrayList<>();
  private final Vec3 normal;
  private final double pixel;

  /** Each layer keeps the order of the list. */
  Positions(List<Slice> slices) {
    normal = slices.get(0).place().normal();
    pixel = slices.get(0).pixelSize();
    double near = Math.min(SAME_DEPTH * slices.get(0).steps().z(), MOST_JITTER * pixel);
    TreeMap<Double, List<Slice>> byDepth = new TreeMap<>();
    for (Slice slice : slices) {
      double depth = slice.origin().dot(normal);
      Double known = byDepth.ceilingKey(depth - near);
      byDepth
          .computeIfAbsent(
              known != null && known <= depth + near ? known : depth, d -> new ArrayList<>())
          .add(slice);
    }
    layers.addAll(byDepth.values());
  }

  List<List<Slice>> layers() {
    return layers;
  }

  int count() {
    return layers.size();
  }

  /** Returns the number of layers that have more than one slice. */
  long repeated() {
    return layers.stream().filter(layer -> layer.size() > 1).count();
  }

  double depth(int layer) {
    return origin(layer).dot(normal);
  }

  double extent() {
    return depth(count() - 1) - depth(0);
  }

  Vec3 origin(int layer) {
    return layers.get(layer).get(0).origin();
  }

  /** Returns the move for a unit of depth. A tilted gantry turns it from the normal. */
  Vec3 direction() {
    return count() == 1 ? normal : origin(count() - 1).minus(origin(0)).times(1 / extent());
  }

  boolean isStraight() {
    Vec3 direction = direction();
    return layers.stream()
        .flatMap(List::stream)
        .allMatch(slice -> inLine(layers.get(0).get(0), slice, direction));
  }

  /** Returns whether one slice lies square above the other. */
  boolean isAbove(Slice one, Slice other) {
    return inLine(one, other, normal);
  }

  boolean isEven() {
    double step = extent() / Math.max(count() - 1, 1);
    return IntStream.range(0, count())
        .allMatch(n -> Math.abs(depth(n) - depth(0) - n * step) <= EVEN * step);
  }

  /** Returns the steps between layers, shortest first. */
  double[] gaps() {
    return IntStream.range(1, count()).mapToDouble(n -> depth(n) - depth(n - 1)).sorted().toArray();
  }

  /** Returns whether three in four steps are alike, as when a few slices are missing. */
  boolean isMostlyEven() {
    double[] gaps = gaps();
    return gaps.length == 0 || gaps[gaps.length * 3 / 4] - gaps[0] <= EVEN * gaps[0];
  }

  boolean isSameAs(Positions other) {
    return count() == other.count()
        && IntStream.range(0, count())
            .allMatch(n -> origin(n).minus(other.origin(n)).length() < IN_LINE * pixel);
  }

  private boolean inLine(Slice one, Slice other, Vec3 direction) {
    Vec3 apart = other.origin().minus(one.origin());
    return apart.minus(direction.times(apart.dot(normal))).length() < IN_LINE * pixel;
  }
}
