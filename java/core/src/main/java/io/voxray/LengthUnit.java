package io.voxray;

/** The unit of a {@link Grid}'s lengths. */
public enum LengthUnit {
  /** Metres. */
  METER(1e3, "m"),
  /** Centimetres. */
  CENTIMETER(10, "cm"),
  /** Millimetres. */
  MILLIMETER(1, "mm"),
  /** Micrometres. */
  MICROMETER(1e-3, "um"),
  /** Nanometres. */
  NANOMETER(1e-6, "nm"),
  /** Angstroms. */
  ANGSTROM(1e-7, "angstrom"),
  /** No unit was given. Such lengths are taken as millimetres where it matters. */
  UNKNOWN(1, "");

  private final double millimeters;

  private final String symbol;

  LengthUnit(double millimeters, String symbol) {
    this.symbol = symbol;
    this.millimeters = millimeters;
  }

  /** Returns a short name in ASCII, such as {@code um}; for {@link #UNKNOWN}, the empty string. */
  public String symbol() {
    return symbol;
  }

  /** Returns the length of one such unit in millimetres. */
  public double millimeters() {
    return millimeters;
  }
}
