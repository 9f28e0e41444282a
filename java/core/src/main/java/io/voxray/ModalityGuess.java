package io.voxray;

/** Judges what a volume shows, since most formats do not say, and some say wrongly. */
final class ModalityGuess {
  private static final int MOST_ROWS = 512;

  private ModalityGuess() {}

  static Modality of(Survey survey) {
    Modality stated = survey.volume.hints().modality();
    if (stated == Modality.CT) {
      // Micro-CT and cone-beam scanners seldom write Hounsfield units.
      boolean calibrated =
          survey.histogram.share(-200, 200) > 0.01 && survey.histogram.range().min() < -50;
      return calibrated ? stated : Modality.UNKNOWN;
    } else if (stated != Modality.UNKNOWN) {
      return stated;
    } else if (survey.volume.isRgb()) {
      return byUnit(survey);
    } else if (hasAirAndWater(survey)) {
      return Modality.CT;
    } else if (hasPatches(survey)) {
      return Modality.LABELS;
    }
    return byUnit(survey);
  }

  /** Returns whether there is only 0 around an object, and one whole number within it. */
  static boolean isMask(Survey survey) {
    Volume volume = survey.volume;
    Histogram histogram = survey.histogram;
    return volume.hints().modality() != Modality.FLUORESCENCE
        && volume.hints().modality() != Modality.PET
        && LabelLooks.fit(volume)
        && volume.range().min() == 0
        && volume.range().max() == Math.rint(volume.range().max())
        && histogram.count(0) + histogram.count(histogram.bins() - 1) == histogram.total()
        && !survey.isDarkOnBright()
        && LabelLooks.present(volume).length == 1;
  }

  private static Modality byUnit(Survey survey) {
    return switch (survey.volume.grid().unit()) {
      case MICROMETER -> survey.isFull() ? Modality.UNKNOWN : Modality.FLUORESCENCE;
      case NANOMETER, ANGSTROM -> Modality.ELECTRON_DENSITY;
      default -> Modality.UNKNOWN;
    };
  }

  private static boolean hasAirAndWater(Survey survey) {
    double between = Math.max(survey.histogram.share(-600, -300), 0.01);
    return survey.histogram.share(-1100, -850) > 2 * between
        && survey.histogram.share(-150, 150) > 2 * between;
  }

  /** Labels come in even patches, which meet at jumps; measured values drift or are noisy. */
  private static boolean hasPatches(Survey survey) {
    Volume volume = survey.volume;
    if (volume.range().min() != 0 || volume.range().max() > Character.MAX_VALUE) {
      return false;
    }
    int rows = Math.min(volume.grid().height(), MOST_ROWS);
    float[] values = survey.middleRows((volume.grid().height() - rows) / 2, rows);
    int even = 0;
    int jumps = 0;
    int drifts = 0;
    for (int n = 1; n < values.length; n++) {
      if (values[n] != Math.rint(values[n])) {
        return false;
      } else if (values[n] != 0 && values[n - 1] != 0) {
        float change = Math.abs(values[n] - values[n - 1]);
        even += change == 0 ? 1 : 0;
        drifts += change == 1 ? 1 : 0;
        jumps += change > 1 ? 1 : 0;
      }
    }
    return jumps > drifts && even > 6 * (jumps + drifts);
  }
}
