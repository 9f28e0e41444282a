package io.voxray;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.IntStream;

/** Where a volume's values lie, once padding and stray voxels are left out. */
final class Survey {
  private static final int MOST_SAMPLE_SIDE = 2048;

  final Volume volume;
  final Histogram histogram;

  /** The value that best parts the object from its background. */
  final double threshold;

  /** The value of the object's brightest parts. */
  final double top;

  private final Classes classes;

  Survey(Volume volume) {
    this.volume = volume;
    histogram = CleanHistogram.of(volume);
    classes = Classes.of(histogram);
    threshold = classes.threshold();
    top = quantileAbove(threshold, 0.999);
  }

  /** Returns a quantile of the voxels above a value. */
  double quantileAbove(double value, double fraction) {
    return histogram.quantile(1 - histogram.shareAbove(value) * (1 - fraction));
  }

  /** Returns the typical value below the threshold. */
  double background() {
    double median = histogram.quantile((1 - histogram.shareAbove(threshold)) / 2);
    return Math.max(median - histogram.range().span() / histogram.bins(), histogram.range().min());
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
    return !classes.distinct() || histogram.shareAbove(threshold) > 0.75;
  }

  /** Returns whether the object is darker than what surrounds it. */
  boolean isDarkOnBright() {
    double edges = (brightShare(0) + brightShare(volume.grid().height() - 1)) / 2;
    return volume.hints().inverted()
        ? edges > 0.5
        : edges > 0.95 && classes.separation() > 0.85 && histogram.shareAbove(threshold) > 0.5;
  }

  private double brightShare(int row) {
    float[] values = middleRows(row, 1);
    return (double) IntStream.range(0, values.length).filter(n -> values[n] >= threshold).count()
        / values.length;
  }

  /** Returns the middle of some rows of the middle slice. */
  float[] middleRows(int first, int count) {
    Grid grid = volume.grid();
    int width = Math.min(grid.width(), MOST_SAMPLE_SIDE);
    try {
      return volume.readFloats(
          new Region((grid.width() - width) / 2, first, grid.depth() / 2, width, count, 1));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
