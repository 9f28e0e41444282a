package io.voxray;

/** Chooses a look from a volume's hints and histogram. */
final class SuggestedLook {
  private static final double LUNG_WINDOW_CENTER = -300;
  private static final double BONE = 250;

  private final Survey survey;
  private final Modality modality;

  SuggestedLook(Volume volume) {
    survey = new Survey(volume);
    modality = ModalityGuess.of(survey);
  }

  Look best() {
    if (survey.volume.range().span() == 0) {
      return solid();
    }
    if (survey.volume.grid().isFlat() && modality != Modality.LABELS) {
      return FittedLooks.block(survey);
    }
    return switch (modality) {
      case PET -> FittedLooks.pet(survey);
      case FLUORESCENCE -> FittedLooks.fluorescence(survey);
      case UNKNOWN, ELECTRON_DENSITY ->
          survey.isFull() && !survey.isDarkOnBright() ? FittedLooks.block(survey) : solid();
      case CT, MR, LABELS -> solid();
    };
  }

  Look in(Mode mode) {
    Look best = best();
    if (best.mode() == mode) {
      return best;
    }
    return switch (mode) {
      case COMPOSITE -> solid();
      case ISO -> {
        double level = modality == Modality.CT && hasBone() ? BONE : survey.threshold;
        Rgb color = solid().color().at((level + survey.top) / 2);
        yield Look.of(ColorMap.of(level, color), Curve.ONE)
            .withMode(mode)
            .withIsoValue(level)
            .withShading(Shading.DEFAULT);
      }
      case ADDITIVE -> xRay().withMode(mode);
      case LABELS -> Look.of(Labels.ALL);
      case MIP, MINIP, AVERAGE, ATTENUATED_MIP ->
          FittedLooks.projection(survey, mode, modality == Modality.CT);
    };
  }

  Look xRay() {
    return FittedLooks.xRay(survey, modality == Modality.CT);
  }

  private Look solid() {
    if (survey.volume.range().span() == 0) {
      return Look.of(ColorMap.of(0, Rgb.hex(0xEBC7A1)), Curve.of(0, 0.5));
    } else if (modality != Modality.CT && modality != Modality.LABELS && survey.isDarkOnBright()) {
      return FittedLooks.darkObject(survey);
    }
    return switch (modality) {
      case CT -> ct();
      case MR -> FittedLooks.mr(survey);
      case ELECTRON_DENSITY -> FittedLooks.density(survey);
      case LABELS -> FittedLooks.labels(survey.volume);
      case PET, FLUORESCENCE, UNKNOWN -> FittedLooks.object(survey);
    };
  }

  private Look ct() {
    Volume volume = survey.volume;
    if (volume
        .hints()
        .window()
        .filter(w -> w.min() + w.span() / 2 < LUNG_WINDOW_CENTER)
        .isPresent()) {
      return CtLooks.lung(volume);
    }
    return hasBone() ? CtLooks.bone(volume) : CtLooks.skin(volume);
  }

  private boolean hasBone() {
    return survey.histogram.shareAbove(BONE) > 0.002;
  }
}
