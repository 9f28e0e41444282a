package io.voxray;

/** Looks in Hounsfield units. Their opacities are for 1 mm, so slice thickness changes nothing. */
final class CtLooks {
  private static final Rgb IVORY = Rgb.hex(0xF5EBD2);
  private static final Shading GLOSSY = new Shading(0.25, 0.8, 0.3, 24);

  private CtLooks() {}

  static Look bone(Volume volume) {
    return lit(
        volume,
        ColorMap.of(110, Rgb.hex(0x9E3D2B))
            .to(220, Rgb.hex(0xDDB48A))
            .to(400, IVORY)
            .to(1200, Rgb.WHITE),
        Curve.of(130, 0).to(220, 0.25).to(450, 0.85));
  }

  static Look softTissue(Volume volume) {
    return lit(
        volume,
        ColorMap.of(-60, Rgb.hex(0xE0A860))
            .to(20, Rgb.hex(0xA8382A))
            .to(90, Rgb.hex(0xC9604A))
            .to(220, IVORY)
            .to(1000, Rgb.WHITE),
        Curve.of(10, 0).to(50, 0.18).to(250, 0.8));
  }

  /** The skin passes through the lung's values too, but in a steep gradient, which is left out. */
  static Look lung(Volume volume) {
    double perMillimeter = volume.grid().unit().millimeters();
    return lit(
            volume,
            ColorMap.of(-880, Rgb.hex(0x4F8FD9))
                .to(-700, Rgb.hex(0x9CCBF0))
                .to(-500, Rgb.hex(0xFFC4B8)),
            Curve.of(-900, 0)
                .to(-820, 0.012)
                .to(-700, 0.03)
                .to(-550, 0.3)
                .to(-400, 0.3)
                .to(-300, 0))
        .withGradientOpacity(Curve.of(60 * perMillimeter, 1).to(130 * perMillimeter, 0));
  }

  static Look angiography(Volume volume) {
    return lit(
        volume,
        ColorMap.of(100, Rgb.hex(0x7A0F0A))
            .to(190, Rgb.hex(0xD9301E))
            .to(300, Rgb.hex(0xF29C6B))
            .to(450, IVORY)
            .to(1200, Rgb.WHITE),
        Curve.of(120, 0).to(220, 0.2).to(450, 0.8));
  }

  static Look skin(Volume volume) {
    return lit(volume, ColorMap.of(0, Rgb.hex(0xE8B896)), Curve.of(-500, 0).to(-250, 0.9));
  }

  private static Look lit(Volume volume, ColorMap color, Curve opacity) {
    return Look.of(color, opacity)
        .withOpacityUnitDistance(1 / volume.grid().unit().millimeters())
        .withShading(GLOSSY);
  }
}
