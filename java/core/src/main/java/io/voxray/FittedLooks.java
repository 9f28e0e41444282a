package io.voxray;

/** Looks for values with no fixed scale, which are placed by a {@link Survey}. */
final class FittedLooks {
  static final Rgb SAND = Rgb.hex(0xEBC7A1);

  private static final ColorMap WARM =
      ColorMap.of(0, Rgb.hex(0xB8664D)).to(0.5, SAND).to(1, Rgb.hex(0xFFFAF0));
  private static final ColorMap TISSUE =
      ColorMap.of(0, Rgb.hex(0x9C5A4A)).to(0.4, Rgb.hex(0xE3B5A0)).to(1, Rgb.hex(0xFFF4E8));
  private static final ColorMap STEEL = ColorMap.of(0, Rgb.hex(0x4D9DE0)).to(1, Rgb.hex(0xD6F0FF));

  private FittedLooks() {}

  /** Whatever stands out from the background. */
  static Look object(Survey survey) {
    return surface(WARM, survey.threshold, survey.top, Curve.of(0, 0).to(0.35, 0.35).to(1, 0.85));
  }

  /** Whatever is darker than its surroundings. */
  static Look darkObject(Survey survey) {
    return surface(
        WARM.reversed(),
        survey.histogram.quantile(0.001),
        survey.threshold,
        Curve.of(0, 0.85).to(0.65, 0.35).to(1, 0));
  }

  static Look mr(Survey survey) {
    double top = survey.quantileAbove(survey.threshold, 0.98);
    return surface(TISSUE, survey.threshold, top, Curve.of(0, 0).to(0.35, 0.45).to(1, 0.9));
  }

  /** The particle, above the noise of the solvent. */
  static Look density(Survey survey) {
    double level = survey.quantileAbove(survey.threshold, 0.35);
    return surface(STEEL, level, survey.top, Curve.of(0, 0).to(0.03, 0.9))
        .withOpacityUnitDistance(survey.volume.grid().voxelSize() / 8);
  }

  static Look pet(Survey survey) {
    return projection(
        ColorMaps.HOT,
        survey.windowOr(survey.background(), survey.quantileAbove(survey.threshold, 0.98)));
  }

  /** The hot spots of a PET as glowing matter, which can lie within a CT. */
  static Look uptake(Survey survey) {
    Look projection = pet(survey);
    return Look.of(
        projection.color(), Curve.of(0, 0).to(0.4, 0).to(1, 0.6).over(projection.color().range()));
  }

  static Look fluorescence(Survey survey) {
    ColorMap colors = survey.volume.hints().colors().orElse(ColorMaps.GREEN);
    return projection(colors, survey.windowOr(survey.background(), survey.top));
  }

  /** White matter that absorbs in proportion to its value gives a radiograph, by Beer's law. */
  static Look xRay(Survey survey, boolean hounsfield) {
    Curve absorption =
        hounsfield
            ? Curve.of(-900, 0).to(0, 0.03).to(100, 0.04).to(1000, 0.6)
            : Curve.of(0, 0).to(1, 0.2).over(survey.windowOr(survey.background(), survey.top));
    Grid grid = survey.volume.grid();
    double side = grid.voxelSize() * Math.cbrt((double) grid.region().voxelCount());
    return Look.of(ColorMap.of(0, Rgb.WHITE), absorption).withOpacityUnitDistance(side / 28);
  }

  /** An opaque block with its faces in grey, for a single slice or a volume with no background. */
  static Look block(Survey survey) {
    Histogram histogram = survey.histogram;
    return Look.of(
        grays(survey).over(survey.windowOr(histogram.quantile(0.002), histogram.quantile(0.998))),
        Curve.ONE);
  }

  static Look projection(Survey survey, Mode mode, boolean hounsfield) {
    double background = survey.background();
    ValueRange window =
        switch (mode) {
          case MINIP -> survey.windowOr(survey.histogram.quantile(0.001), survey.top);
          // Most of any ray is background.
          case AVERAGE ->
              new ValueRange(
                  background, Math.max(background, survey.quantileAbove(survey.threshold, 0.5)));
          default ->
              hounsfield
                  ? new ValueRange(-150, 1100)
                  : new ValueRange(background, Math.max(background, survey.top));
        };
    return projection(grays(survey), window).withMode(mode);
  }

  /** The file's window, or else soft tissue for a CT and nearly all values for anything else. */
  static Look slice(Survey survey, boolean hounsfield) {
    ValueRange window =
        hounsfield
            ? survey.volume.hints().window().orElse(new ValueRange(-160, 240))
            : survey.windowOr(survey.histogram.quantile(0.002), survey.top);
    return projection(grays(survey), window);
  }

  /** Leaves each of red, green and blue as it is. */
  static ColorMap trueColors(Volume rgb) {
    double white = rgb.type() == VoxelType.UINT8 ? 255 : Math.max(rgb.range().max(), 0);
    return ColorMaps.GRAY.over(new ValueRange(0, white));
  }

  /** Returns a map's last colour, for all values. */
  static ColorMap top(ColorMap colors) {
    return ColorMap.of(0, colors.at(colors.range().max()));
  }

  private static ColorMap grays(Survey survey) {
    ColorMap colors = survey.volume.hints().colors().orElse(ColorMaps.GRAY);
    return survey.volume.hints().inverted() ? colors.reversed() : colors;
  }

  private static Look projection(ColorMap colors, ValueRange window) {
    return Look.of(colors.over(window), Curve.ONE).withMode(Mode.MIP);
  }

  private static Look surface(ColorMap colors, double from, double to, Curve opacity) {
    ValueRange range = new ValueRange(from, Math.max(from, to));
    return Look.of(colors.over(range), opacity.over(range)).withShading(Shading.DEFAULT);
  }
}
