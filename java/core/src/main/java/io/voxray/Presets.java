package io.voxray;

/** Voxray's own presets. */
public final class Presets {
  private Presets() {}

  /** Returns the suggested look in other colours. */
  public static Preset colored(ColorMap colors) {
    return volume -> Look.suggestedFor(volume).withColor(colors);
  }
}
