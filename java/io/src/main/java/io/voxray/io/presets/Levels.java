package io.voxray.io.presets;

import java.util.Arrays;

/** Arithmetic on the channels of a colour, or on the one channel of an opacity. */
final class Levels {
  private Levels() {}

  static double[] mix(double[] from, double[] to, double share) {
    double[] mixed = new double[from.length];
    Arrays.setAll(mixed, n -> from[n] + share * (to[n] - from[n]));
    return mixed;
  }

  /** Returns the largest difference in any channel. */
  static double difference(double[] a, double[] b) {
    double largest = 0;
    for (int n = 0; n < a.length; n++) {
      largest = Math.max(largest, Math.abs(a[n] - b[n]));
    }
    return largest;
  }

  static double clamp(double level) {
    return Math.max(0, Math.min(level, 1));
  }
}
