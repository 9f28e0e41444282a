package io.voxray.io.presets;

import static io.voxray.io.support.FileErrors.quote;

import java.io.IOException;
import java.util.Locale;
import java.util.function.DoubleFunction;

/** The ways in which VTK goes from one colour to the next. */
enum ColorSpace {
  RGB,
  HSV,
  /** HSV, the short way round the circle of hues. */
  WRAPPED,
  LAB,
  DIVERGING,
  CIEDE2000,
  /** The later colour, all the way. */
  STEP;

  static ColorSpace named(String name) throws IOException {
    return switch (name.strip().toLowerCase(Locale.ROOT)) {
      case "", "rgb" -> RGB;
      case "hsv" -> HSV;
      case "wrapped" -> WRAPPED;
      case "lab", "cielab" -> LAB;
      case "diverging" -> DIVERGING;
      case "lab/ciede2000", "ciede2000" -> CIEDE2000;
      case "step" -> STEP;
      default ->
          throw new IOException(
              "the colour space %s is none of RGB, HSV, Wrapped, Lab, Diverging, Lab/CIEDE2000 and Step"
                  .formatted(quote(name)));
    };
  }

  /** Returns red, green and blue for each share of the way between two such colours. */
  DoubleFunction<double[]> path(double[] from, double[] to) {
    return switch (this) {
      case RGB -> share -> Levels.mix(from, to, share);
      case HSV, WRAPPED -> Hsv.path(from, to, this == WRAPPED);
      case LAB -> Cielab.path(from, to);
      case DIVERGING -> Msh.path(from, to);
      case CIEDE2000 -> Ciede2000.path(from, to);
      case STEP -> share -> to;
    };
  }
}
