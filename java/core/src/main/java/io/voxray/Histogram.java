package io.voxray;

import java.util.Arrays;

/**
 * How many voxels fall in each of some equal bins. A bin includes its lower edge, and the last one
 * its upper edge too. Values outside the range, NaN and infinities are not counted.
 */
public final class Histogram {
  private final ValueRange range;
  private final long[] counts;

  Histogram(ValueRange range, long[] counts) {
    this.range = range;
    this.counts = counts;
  }

  /** Returns the values that the bins cover. */
  public ValueRange range() {
    return range;
  }

  /** Returns the number of bins. */
  public int bins() {
    return counts.length;
  }

  /** Returns the number of voxels in a bin. */
  public long count(int bin) {
    return counts[bin];
  }

  /** Returns the number of voxels in all bins. */
  public long total() {
    return Arrays.stream(counts).sum();
  }

  /** Returns the lower edge of a bin; for {@link #bins()}, the upper edge of the last. */
  public double edge(int bin) {
    return bin == counts.length ? range.max() : range.min() + range.span() * bin / counts.length;
  }

  /** Returns the share of the voxels whose bins lie mostly between two values. */
  double share(double low, double high) {
    long count = 0;
    for (int bin = 0; bin < counts.length; bin++) {
      double middle = (edge(bin) + edge(bin + 1)) / 2;
      count += middle >= low && middle < high ? counts[bin] : 0;
    }
    return (double) count / (double) Math.max(total(), 1);
  }

  double shareAbove(double value) {
    return share(value, Double.POSITIVE_INFINITY);
  }

  /** Returns the lowest edge that has at least a fraction, from 0 to 1, of the voxels below it. */
  public double quantile(double fraction) {
    Check.fraction("the fraction", fraction);
    double wanted = fraction * (double) total();
    int bin = 0;
    for (long below = 0; (double) below < wanted; bin++) {
      below += counts[bin];
    }
    return edge(bin);
  }
}
