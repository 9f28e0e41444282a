package io.voxray.io.formats.dicom;

import io.voxray.Vec3;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Tells apart the time points, acquisitions or reconstructions among some slices. */
final class Passes {
  private static final List<Tag> COUNTERS =
      List.of(Tag.TEMPORAL_INDEX, Tag.TEMPORAL_POSITION, Tag.ACQUISITION_NUMBER);
  private static final List<Tag> TRIGGERS = List.of(Tag.TRIGGER_DELAY, Tag.TRIGGER_TIME);

  /** Shuffled numbers give shorter ones by chance. */
  private static final int SHORTEST_SWEEP = 3;

  private Passes() {}

  /** Returns the slices of each pass, or one pass if the files do not tell. */
  static Collection<List<Slice>> of(List<Slice> slices, Positions positions) {
    List<Collection<List<Slice>>> ways = new ArrayList<>();
    COUNTERS.forEach(tag -> ways.add(by(tag, slices)));
    // These also vary within one interleaved stack, which may merely lack a slice.
    if (positions.repeated() > 0 || !positions.isMostlyEven()) {
      TRIGGERS.forEach(tag -> ways.add(by(tag, slices)));
      ways.add(sweeps(Stacks.sorted(slices, List.of(Tag.INSTANCE_NUMBER))));
    }
    ways.removeIf(passes -> passes.size() < 2 || passes.size() * 2 > slices.size());
    return ways.stream()
        .filter(Passes::overlap)
        .findFirst()
        .orElse(ways.isEmpty() ? List.of(slices) : ways.get(0));
  }

  /** Returns whether parts cover much the same ground, rather than following one another. */
  static boolean overlap(Collection<List<Slice>> parts) {
    double whole = new Positions(parts.stream().flatMap(List::stream).toList()).extent();
    return parts.stream().mapToDouble(part -> new Positions(part).extent()).sum() > 1.25 * whole;
  }

  private static Collection<List<Slice>> by(Tag tag, List<Slice> slices) {
    return Stacks.groups(slices, slice -> slice.attributes().hint(tag, 0)).values();
  }

  /** Cuts slices wherever their position starts again. */
  private static List<List<Slice>> sweeps(List<Slice> slices) {
    List<List<Slice>> sweeps = new ArrayList<>();
    int start = 0;
    for (int n = 1; n <= slices.size(); n++) {
      if (n == slices.size() || step(slices, n) * step(slices, 1) <= 0) {
        sweeps.add(slices.subList(start, n));
        start = n;
      }
    }
    return sweeps.stream().allMatch(s -> s.size() >= SHORTEST_SWEEP) ? sweeps : List.of(slices);
  }

  private static double step(List<Slice> slices, int to) {
    Vec3 move = slices.get(to).origin().minus(slices.get(to - 1).origin());
    return move.dot(slices.get(0).place().normal());
  }
}
