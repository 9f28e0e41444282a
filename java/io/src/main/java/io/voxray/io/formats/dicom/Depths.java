package io.voxray.io.formats.dicom;

import io.voxray.Vec3;
import io.voxray.io.formats.dicom.Slice.Basis;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Spreads out slices that have no places, or all the same one, by what else their files say. */
final class Depths {
  private Depths() {}

  /** Uses positions that came with no orientation, if they lie along a line. */
  static Optional<List<Slice>> byPosition(List<Slice> slices) {
    if (!slices.stream().allMatch(slice -> position(slice).isPresent())) {
      return Optional.empty();
    }
    Vec3 first = position(slices.get(0)).orElseThrow();
    List<Vec3> offsets = slices.stream().map(s -> position(s).orElseThrow().minus(first)).toList();
    Vec3 farthest = offsets.stream().max(Comparator.comparingDouble(Vec3::length)).orElseThrow();
    Vec3 axis = rising(farthest).unit();
    double pixel = slices.get(0).pixelSize();
    return farthest.length() > 0 && offsets.stream().allMatch(v -> v.cross(axis).length() < pixel)
        ? spread(slices, slice -> position(slice).orElseThrow().dot(axis))
        : Optional.empty();
  }

  static Optional<List<Slice>> byLocation(List<Slice> slices) {
    return spread(slices, slice -> slice.attributes().hint(Tag.SLICE_LOCATION, Double.NaN));
  }

  /** Puts each slice one nominal step after the last. */
  static List<Slice> inOrder(List<Slice> slices) {
    List<Slice> moved = new ArrayList<>();
    for (Slice slice : slices) {
      Slice first = slices.get(0);
      moved.add(slice.at(above(first, moved.size() * first.steps().z()), Basis.COUNTED));
    }
    return moved;
  }

  /** Returns nothing if a depth is not known, or all are the same. */
  private static Optional<List<Slice>> spread(List<Slice> slices, ToDoubleFunction<Slice> depth) {
    if (!slices.stream().mapToDouble(depth).allMatch(Double::isFinite)) {
      return Optional.empty();
    }
    Slice first = slices.get(0);
    Basis basis = first.basis().isOriented() ? Basis.LOCATED : Basis.DEPTH_ONLY;
    double start = depth.applyAsDouble(first);
    List<Slice> moved =
        slices.stream()
            .map(s -> s.at(above(first, depth.applyAsDouble(s) - start), basis))
            .toList();
    return new Positions(moved).count() > 1 ? Optional.of(moved) : Optional.empty();
  }

  private static Placement above(Slice slice, double depth) {
    return slice.place().moved(slice.place().normal().times(depth));
  }

  /** Turns a line to run with the patient's axes, whichever slice came first. */
  private static Vec3 rising(Vec3 line) {
    double most = Math.max(line.x(), Math.max(line.y(), line.z()));
    double least = Math.min(line.x(), Math.min(line.y(), line.z()));
    return most < -least ? line.times(-1) : line;
  }

  private static Optional<Vec3> position(Slice slice) {
    try {
      double[] numbers = slice.attributes().numbers(Tag.IMAGE_POSITION);
      return numbers.length == 3 ? Optional.of(Placement.vector(numbers, 0)) : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }
}
