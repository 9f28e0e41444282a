package io.voxray.io.packed;

import io.voxray.Grid;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The order of a file's samples.
 *
 * @param axes from fastest to slowest. Those in space are i, j and k. Several axes of channels, or
 *     of time, count as one.
 */
public record Layout(List<Axis> axes) {
  public static final Layout EMPTY = new Layout(List.of());

  private static final long MOST_SAMPLES = 1L << 50;
  private static final long MOST_VOLUMES = 1 << 24;

  public enum Role {
    SPACE,
    CHANNEL,
    TIME
  }

  public record Axis(Role role, int size) {}

  public Layout {
    double samples = 1;
    double volumes = 1;
    for (Axis axis : axes) {
      samples *= axis.size();
      volumes *= axis.role() == Role.SPACE ? 1 : axis.size();
    }
    if (samples > MOST_SAMPLES || volumes > MOST_VOLUMES) {
      throw new IllegalArgumentException("the header claims too many channels and time points");
    }
  }

  /** Returns this layout with a slower axis. */
  public Layout then(Role role, int size) {
    return new Layout(Stream.concat(axes.stream(), Stream.of(new Axis(role, size))).toList());
  }

  /** Returns this layout with i, j and k as its slower axes. */
  public Layout then(Grid grid) {
    return then(Role.SPACE, grid.width())
        .then(Role.SPACE, grid.height())
        .then(Role.SPACE, grid.depth());
  }

  /** Returns the number of channels or of time points. */
  public int count(Role role) {
    return indices(role).map(axis -> axes.get(axis).size()).reduce(1, (a, b) -> a * b);
  }

  long samples() {
    return stride(axes.size());
  }

  /** Returns how many planes of i and j follow one another. */
  long slices() {
    return samples() / stride(indices(Role.SPACE).toArray()[1] + 1);
  }

  /** Returns the samples from one voxel to the next along i, j and k. */
  long[] steps() {
    return Arrays.copyOf(indices(Role.SPACE).mapToLong(this::stride).toArray(), 3);
  }

  /** Returns the samples before a channel or a time point starts. */
  long offset(Role role, int index) {
    long offset = 0;
    int rest = index;
    for (int axis : indices(role).toArray()) {
      offset += rest % axes.get(axis).size() * stride(axis);
      rest /= axes.get(axis).size();
    }
    return offset;
  }

  /** Returns whether channels or time points lie among each other's voxels. */
  boolean isInterleaved() {
    int lastInSpace = indices(Role.SPACE).max().orElseThrow();
    return axes.stream()
        .limit(lastInSpace)
        .anyMatch(axis -> axis.role() != Role.SPACE && axis.size() > 1);
  }

  private IntStream indices(Role role) {
    return IntStream.range(0, axes.size()).filter(axis -> axes.get(axis).role() == role);
  }

  private long stride(int axis) {
    return axes.stream().limit(axis).mapToLong(Axis::size).reduce(1, (a, b) -> a * b);
  }
}
