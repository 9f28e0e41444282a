package io.voxray.io.support;

import io.voxray.LengthUnit;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;

/** Units of length as files spell them. */
public final class Units {
  private Units() {}

  /** Returns the unit with a symbol or an English name, in any case, singular or plural. */
  public static Optional<LengthUnit> named(String name) {
    // Normalising unites the two code points of the micro sign, and the two of the angstrom sign.
    String plain =
        Normalizer.normalize(name.strip(), Normalizer.Form.NFKC)
            .toLowerCase(Locale.ROOT)
            .replace("metre", "meter")
            .replaceFirst("(?<=....)s$", "");
    return Optional.ofNullable(
        switch (plain) {
          case "m", "meter" -> LengthUnit.METER;
          case "cm", "centimeter" -> LengthUnit.CENTIMETER;
          case "mm", "millimeter" -> LengthUnit.MILLIMETER;
          case "um", "μm", "micron", "micrometer" -> LengthUnit.MICROMETER;
          case "nm", "nanometer" -> LengthUnit.NANOMETER;
          case "a", "å", "angstrom", "ångström" -> LengthUnit.ANGSTROM;
          default -> null;
        });
  }
}
