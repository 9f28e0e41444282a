package io.voxray;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.LongStream;

/** Follows the time points that are asked for, and guesses at those to come. Not thread-safe. */
final class Playhead {
  /** The {@link #rank} of the time point that is in use. */
  static final int IN_USE = 0;

  /** The {@link #rank} of a time point that is not expected soon. */
  static final int SPARE = 3;

  private final int count;
  private List<Integer> wanted = List.of();

  /** Modulo the count, so that playing backwards and wrapping round are strides like any other. */
  private int stride = 1;

  /** Strides reach every {@code pitch}th time point, and take {@code turns} to gain one pitch. */
  private int pitch = 1;

  private long turns = 1;

  Playhead(int count) {
    this.count = count;
  }

  /** Returns whether this is a move. */
  boolean moveTo(int time) {
    if (rank(time) == IN_USE) {
      return false;
    }
    int before = stride;
    stride = wanted.isEmpty() ? 1 : Math.floorMod(time - wanted.get(0), count);
    if (stride != before) {
      pitch = BigInteger.valueOf(stride).gcd(BigInteger.valueOf(count)).intValue();
      turns =
          BigInteger.valueOf(stride / pitch)
              .modInverse(BigInteger.valueOf(count / pitch))
              .longValue();
    }
    // A new stride may be a single jump, after which play goes on as before.
    wanted =
        LongStream.of(0, stride, stride == before ? 2L * stride : before)
            .mapToObj(step -> (int) ((time + step) % count))
            .distinct()
            .toList();
    return true;
  }

  /** Returns the time point in use, and then the likeliest to follow it. */
  List<Integer> wanted() {
    return wanted;
  }

  /** Returns a time point's place among those {@link #wanted}, or {@link #SPARE}. */
  int rank(int time) {
    int place = wanted.indexOf(time);
    return place < 0 ? SPARE : place;
  }

  /** Returns the strides that it takes to reach a time point, or the count if they pass it by. */
  long stridesTo(int time) {
    int gap = Math.floorMod(time - wanted.get(0), count);
    return gap % pitch == 0 ? gap / pitch * turns % (count / pitch) : count;
  }
}
