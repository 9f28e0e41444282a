package io.voxray;

/** How the values along a ray become a pixel. */
public enum Mode {
  /** Matter glows and absorbs, from front to back. */
  COMPOSITE(1),
  /** The colour and opacity of the largest value. */
  MIP(2),
  /** The colour and opacity of the smallest value. */
  MINIP(3),
  /** The colour and opacity of the mean value. */
  AVERAGE(4),
  /** A surface wherever the values cross one of {@link Look#isoValues()}. */
  ISO(5),
  /** Matter glows and hides nothing, as in an X-ray. */
  ADDITIVE(6),
  /**
   * Like {@link #MIP}, with each value dimmed by {@link Look#attenuation()} of what is in front.
   */
  ATTENUATED_MIP(7),
  /** A smooth surface around each visible label of {@link Look#labels()}. */
  LABELS(8);

  final int code;

  Mode(int code) {
    this.code = code;
  }

  /** Returns whether this mode sums up the whole ray, and so hides nothing behind it. */
  public boolean isProjection() {
    return this != COMPOSITE && this != ISO && this != LABELS;
  }
}
