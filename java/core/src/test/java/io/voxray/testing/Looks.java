package io.voxray.testing;

import io.voxray.ColorMap;
import io.voxray.Curve;
import io.voxray.Labels;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.Rgb;

/** Looks whose pictures are easy to work out. */
public final class Looks {
  /** Shows the largest value on each ray, from 0 to 255, as that level of opaque grey. */
  public static final Look GREY_MIP = greyRamp(0, 255).withMode(Mode.MIP);

  public static final Rgb RED = new Rgb(1, 0, 0);
  public static final Rgb GREEN = new Rgb(0, 1, 0);
  public static final Rgb BLUE = new Rgb(0, 0, 1);

  private Looks() {}

  /** Returns opaque matter that runs from black at one value to white at another. */
  public static Look greyRamp(double black, double white) {
    return Look.of(ColorMap.of(black, Rgb.BLACK).to(white, Rgb.WHITE), Curve.ONE);
  }

  public static Look white(Curve opacity) {
    return Look.of(ColorMap.of(0, Rgb.WHITE), opacity);
  }

  /** Returns white matter that has one opacity at every value. */
  public static Look fog(double opacity) {
    return white(Curve.of(0, opacity));
  }

  /** Returns matter that has one colour and one opacity at every value. */
  public static Look fog(Rgb color, double opacity) {
    return fog(opacity).withColor(ColorMap.of(0, color));
  }

  /** Returns labels in their plain colours. */
  public static Look unlit(Labels labels) {
    return Look.of(labels).withoutShading();
  }

  /** Returns the optical depth of one unit distance of matter. */
  public static double extinction(double opacity) {
    return -Math.log(1 - opacity);
  }

  /** Returns the opacity of so many unit distances of matter, by Beer and Lambert's law. */
  public static double through(double units, double opacity) {
    return 1 - Math.pow(1 - opacity, units);
  }
}
