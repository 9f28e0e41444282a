package io.voxray;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What a file says about how its voxels are to be shown. All values are real ones, after any slope
 * and intercept.
 *
 * @param name the channel's name, or the empty string
 * @param modality what the values measure
 * @param window the values from darkest to brightest, as the file was last displayed
 * @param colors the channel's colours, over 0 to 1
 * @param padding the value that fills the space outside the scanner's view
 * @param inverted whether low values are to be shown bright
 * @param anatomical whether the grid's world is a patient's LPS space
 */
public record Hints(
    String name,
    Modality modality,
    Optional<ValueRange> window,
    Optional<ColorMap> colors,
    OptionalDouble padding,
    boolean inverted,
    boolean anatomical) {
  /** Says nothing. */
  public static final Hints NONE =
      new Hints(
          "",
          Modality.UNKNOWN,
          Optional.empty(),
          Optional.empty(),
          OptionalDouble.empty(),
          false,
          false);

  /** Checks that nothing is null. */
  public Hints {
    Objects.requireNonNull(name, "name");
    Objects.requireNonNull(modality, "modality");
    Objects.requireNonNull(window, "window");
    Objects.requireNonNull(colors, "colors");
    Objects.requireNonNull(padding, "padding");
  }

  /** Returns these hints with a name. */
  public Hints withName(String name) {
    return new Hints(name, modality, window, colors, padding, inverted, anatomical);
  }

  /** Returns these hints with a modality. */
  public Hints withModality(Modality modality) {
    return new Hints(name, modality, window, colors, padding, inverted, anatomical);
  }

  /** Returns these hints with a window, or as they are if its ends are not finite and rising. */
  public Hints withWindow(double low, double high) {
    if (!(low < high && Double.isFinite(high - low))) {
      return this;
    }
    Optional<ValueRange> range = Optional.of(new ValueRange(low, high));
    return new Hints(name, modality, range, colors, padding, inverted, anatomical);
  }

  /** Returns these hints with colours over 0 to 1. */
  public Hints withColors(ColorMap colors) {
    return new Hints(name, modality, window, Optional.of(colors), padding, inverted, anatomical);
  }

  /** Returns these hints with colours that run from black to the given one. */
  public Hints withColor(Rgb color) {
    return withColors(ColorMap.of(0, Rgb.BLACK).to(1, color));
  }

  /** Returns these hints with a padding value. */
  public Hints withPadding(double value) {
    return new Hints(
        name, modality, window, colors, OptionalDouble.of(value), inverted, anatomical);
  }

  /** Returns these hints for low values shown bright, or dark. */
  public Hints withInverted(boolean inverted) {
    return new Hints(name, modality, window, colors, padding, inverted, anatomical);
  }

  /** Returns these hints for a grid that is in a patient's space, or is not. */
  public Hints withAnatomical(boolean anatomical) {
    return new Hints(name, modality, window, colors, padding, inverted, anatomical);
  }
}
