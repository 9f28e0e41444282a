package io.voxray.io;

import io.voxray.ValueRange;

/**
 * The values that a look's colours are stretched over.
 *
 * @param level the value in the middle
 * @param width the span from the first colour to the last
 */
public record Window(double level, double width) {
  /** Checks that the width is above 0, and that the ends are finite. */
  public Window {
    if (!(width > 0 && Double.isFinite(Math.abs(level) + width))) {
      throw new IllegalArgumentException(
          "a window needs a finite level and a finite width above 0, not %s and %s"
              .formatted(level, width));
    }
  }

  /** Returns the values from the first colour to the last. */
  public ValueRange range() {
    return new ValueRange(level - width / 2, level + width / 2);
  }
}
