package io.voxray;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;

/** A bar in the bottom right corner, of the longest round length within a quarter of the width. */
final class ScaleBar {
  private static final MathContext FIRST_DIGIT = new MathContext(1, RoundingMode.DOWN);

  private ScaleBar() {}

  static void draw(Overlay overlay, double unitsPerPixel, LengthUnit unit) {
    double most = unitsPerPixel * overlay.width / 4;
    if (!(most >= Double.MIN_NORMAL && Double.isFinite(most))) {
      return;
    }
    BigDecimal length = roundedDown(most);
    double pixels = length.doubleValue() / unitsPerPixel;
    double right = overlay.width - overlay.em;
    double y = overlay.height - overlay.em + 0.5;
    // The pen's round ends are part of the length.
    double radius = Math.floor(overlay.em / 13.0) + 1.5;
    overlay.stroke(
        List.of(new Overlay.Line(right - pixels + radius, y, right - radius, y)),
        radius,
        Overlay.WHITE);
    String label = label(length, unit);
    double x = right - Math.max(pixels, overlay.widthOf(label)) / 2;
    overlay.write(label, x, y - 1.3 * overlay.em, Overlay.WHITE);
  }

  /** Returns 1, 2 or 5 times a power of ten. */
  private static BigDecimal roundedDown(double length) {
    BigDecimal rough = new BigDecimal(length, FIRST_DIGIT);
    int digit = rough.unscaledValue().intValue();
    return BigDecimal.valueOf(digit >= 5 ? 5 : Math.min(digit, 2), rough.scale());
  }

  /** Uses the largest unit that leaves a whole number. */
  private static String label(BigDecimal length, LengthUnit unit) {
    if (unit == LengthUnit.UNKNOWN) {
      return number(length);
    }
    LengthUnit fitting = LengthUnit.ANGSTROM;
    for (LengthUnit other : LengthUnit.values()) {
      if (other != LengthUnit.UNKNOWN
          && other.millimeters() > fitting.millimeters()
          && converted(length, unit, other).scale() <= 0) {
        fitting = other;
      }
    }
    String symbol =
        switch (fitting) {
          case MICROMETER -> "µm";
          case ANGSTROM -> "Å";
          default -> fitting.symbol();
        };
    return number(converted(length, unit, fitting)) + " " + symbol;
  }

  private static BigDecimal converted(BigDecimal length, LengthUnit from, LengthUnit to) {
    return length.scaleByPowerOfTen(
        (int) Math.round(Math.log10(from.millimeters() / to.millimeters())));
  }

  private static String number(BigDecimal round) {
    return Math.abs(round.scale()) <= 4
        ? round.toPlainString()
        : round.unscaledValue() + "e" + -round.scale();
  }
}
