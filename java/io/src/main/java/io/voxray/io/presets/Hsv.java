package io.voxray.io.presets;

import java.util.function.DoubleFunction;

/** Hue, saturation and value, with hues in sixths of a turn. A grey has the hue of red. */
final class Hsv {
  private Hsv() {}

  static DoubleFunction<double[]> path(double[] fromRgb, double[] toRgb, boolean shortWay) {
    double[] from = of(fromRgb[0], fromRgb[1], fromRgb[2]);
    double[] to = of(toRgb[0], toRgb[1], toRgb[2]);
    if (shortWay) {
      to[0] = from[0] + Math.IEEEremainder(to[0] - from[0], 6);
    }
    return share -> {
      double[] hsv = Levels.mix(from, to, share);
      return new double[] {channel(hsv, 0), channel(hsv, 2), channel(hsv, 4)};
    };
  }

  private static double[] of(double red, double green, double blue) {
    double value = Math.max(red, Math.max(green, blue));
    double chroma = value - Math.min(red, Math.min(green, blue));
    if (chroma == 0) {
      return new double[] {0, 0, value};
    }
    double hue =
        value == red
            ? (green - blue) / chroma
            : value == green ? 2 + (blue - red) / chroma : 4 + (red - green) / chroma;
    return new double[] {hue < 0 ? hue + 6 : hue, chroma / value, value};
  }

  private static double channel(double[] hsv, double ownHue) {
    double away = Math.abs(Math.IEEEremainder(hsv[0] - ownHue, 6));
    return hsv[2] * (1 - hsv[1] * Levels.clamp(away - 1));
  }
}
