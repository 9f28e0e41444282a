package io.voxray;

/** Where a volume's values lie, once padding and stray voxels are left out. */
final class Survey {
  private static final int BINS = 1024;
  private static final double STRAY_SHARE = 1e-6;

  /** Each round can narrow the range by a factor of {@link #BINS}; these span all floats. */
  private static final int MOST_ROUNDS = 16;

  final Volume volume;
  final Histogram histogram;

  /** The value that best parts the object from its background. */
  final double threshold;

  /** The value of the object's brightest parts. */
  final double top;

  Survey(Volume volume) {
    this.volume = volume;
    histogram = withoutPadding(withoutOutliers(volume.histogram(BINS)));
    threshold = otsuThreshold();
    top = quantileAbove(threshold, 0.999);
  }

  /** Returns the share of the voxels that lie between two values. */
  double share(double low, double high) {
    long count = 0;
    for (int bin = 0; bin < BINS; bin++) {
      double middle = (histogram.edge(bin) + histogram.edge(bin + 1)) / 2;
      count += middle >= low && middle < high ? histogram.count(bin) : 0;
    }
    return (double) count / (double) Math.max(histogram.total(), 1);
  }

  /** Returns a quantile of the voxels above a value. */
  double quantileAbove(double value, double fraction) {
    return histogram.quantile(1 - share(value, Double.POSITIVE_INFINITY) * (1 - fraction));
  }

  /** Returns the typical value below the threshold. */
  double background() {
    double median = histogram.quantile(share(Double.NEGATIVE_INFINITY, threshold) / 2);
    return Math.max(median - histogram.range().span() / BINS, histogram.range().min());
  }

  /** Returns the file's own window if it shows anything, or else the given one. */
  ValueRange windowOr(double low, double high) {
    return volume
        .hints()
        .window()
        .filter(window -> window.min() < top && window.max() > threshold)
        // Many programs save the whole range of the type, in which a 12-bit image is black.
        .filter(window -> window.span() < 4 * histogram.range().span())
        .orElseGet(() -> new ValueRange(low, Math.max(low, high)));
  }

  /** Returns whether there is hardly any background, or the threshold cuts one broad peak. */
  boolean isFull() {
    double above = share(threshold, Double.POSITIVE_INFINITY);
    double near = (histogram.quantile(0.9) - histogram.quantile(0.1)) / 8;
    return above > 0.75 || (above > 0.3 && share(threshold - near, threshold + near) > 0.15);
  }

  /** A hot pixel can squeeze all other values into a few bins, so this closes in on those. */
  private Histogram withoutOutliers(Histogram whole) {
    double stray = Math.min(Math.max(STRAY_SHARE, 1.5 / (double) whole.total()), 0.25);
    Histogram closer = whole;
    for (int round = 0; round < MOST_ROUNDS; round++) {
      ValueRange range = closer.range();
      double low = Math.max(closer.quantile(stray) - range.span() / BINS, range.min());
      double high = Math.max(closer.quantile(1 - stray), low);
      if (high - low > range.span() / 8) {
        return closer;
      }
      closer = volume.histogram(BINS, new ValueRange(low, high));
    }
    // All other voxels are equal, so the outliers are what there is to see.
    return whole;
  }

  /** Scanners fill the space outside their view with one value, far below a spread of real ones. */
  private Histogram withoutPadding(Histogram padded) {
    int next = 1;
    while (next < BINS && padded.count(next) == 0) {
      next++;
    }
    int occupied = 0;
    for (int bin = next; bin < BINS; bin++) {
      occupied += padded.count(bin) > 0 ? 1 : 0;
    }
    boolean declared = volume.hints().padding().orElse(Double.NaN) < padded.edge(1);
    boolean apparent = next >= BINS / 8 && occupied > BINS / 32 && padded.range().min() < 0;
    if (occupied < 2 || !(apparent || (declared && next > BINS / 32))) {
      return padded;
    }
    return volume.histogram(BINS, new ValueRange(padded.edge(next), padded.range().max()));
  }

  /** The cut that best separates two classes of values. */
  private double otsuThreshold() {
    double count = (double) histogram.total();
    double sum = 0;
    for (int bin = 0; bin < BINS; bin++) {
      sum += (double) histogram.count(bin) * bin;
    }
    double countBelow = 0;
    double sumBelow = 0;
    double best = 0;
    int firstBest = 0;
    int lastBest = 0;
    for (int bin = 0; bin < BINS - 1; bin++) {
      countBelow += (double) histogram.count(bin);
      sumBelow += (double) histogram.count(bin) * bin;
      double gap = (sum - sumBelow) / (count - countBelow) - sumBelow / countBelow;
      double separation = countBelow * (count - countBelow) * gap * gap;
      if (separation >= best) {
        firstBest = separation > best ? bin : firstBest;
        lastBest = bin;
        best = separation;
      }
    }
    return histogram.edge((firstBest + lastBest) / 2 + 1);
  }
}
