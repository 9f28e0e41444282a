package io.voxray.io.presets;

import java.util.function.DoubleFunction;

/**
 * CIELAB in polar form, from Kenneth Moreland's "Diverging Color Maps for Scientific
 * Visualization".
 */
record Msh(double magnitude, double saturation, double hue) {
  private static final double GRAY = 0.05;
  private static final double DISTINCT_HUES = 0.33 * Math.PI;
  private static final double PURPLE = -0.3 * Math.PI;
  private static final double WHITE = 88;

  /** Two distinct hues are joined through white. */
  static DoubleFunction<double[]> path(double[] fromRgb, double[] toRgb) {
    Msh from = of(Cielab.of(fromRgb));
    Msh to = of(Cielab.of(toRgb));
    if (from.isGray() || to.isGray() || Math.abs(turn(from.hue, to.hue)) <= DISTINCT_HUES) {
      return share -> from.toward(to, share);
    }
    Msh white = new Msh(Math.max(WHITE, Math.max(from.magnitude, to.magnitude)), 0, 0);
    return share -> share < 0.5 ? from.toward(white, 2 * share) : white.toward(to, 2 * share - 1);
  }

  private static Msh of(double[] lab) {
    double chroma = Math.hypot(lab[1], lab[2]);
    double magnitude = Math.hypot(lab[0], chroma);
    double saturation = magnitude > 0.001 ? Math.atan2(chroma, lab[0]) : 0;
    return new Msh(magnitude, saturation, saturation > 0.001 ? Math.atan2(lab[2], lab[1]) : 0);
  }

  private boolean isGray() {
    return saturation < GRAY;
  }

  private double[] toward(Msh to, double share) {
    double start = hueBeside(to);
    double m = magnitude + share * (to.magnitude - magnitude);
    double s = saturation + share * (to.saturation - saturation);
    double h = start + share * turn(start, to.hueBeside(this));
    double chroma = m * Math.sin(s);
    return Cielab.toRgb(new double[] {m * Math.cos(s), chroma * Math.cos(h), chroma * Math.sin(h)});
  }

  /**
   * A grey borrows its neighbour's hue, spun so that the colour seems to change at an even pace.
   */
  private double hueBeside(Msh other) {
    if (!isGray() || other.isGray()) {
      return hue;
    }
    if (other.magnitude >= magnitude - 0.1) {
      return other.hue;
    }
    double rise = Math.sqrt(magnitude * magnitude - other.magnitude * other.magnitude);
    double spin = other.saturation * rise / (other.magnitude * Math.sin(other.saturation));
    return other.hue > PURPLE ? other.hue + spin : other.hue - spin;
  }

  private static double turn(double from, double to) {
    return Math.IEEEremainder(to - from, 2 * Math.PI);
  }
}
