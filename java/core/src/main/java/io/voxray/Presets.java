package io.voxray;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Voxray's own presets. Those for CT are in Hounsfield units; the others fit themselves to the
 * volume's histogram.
 */
public final class Presets {
  /** The skeleton. */
  public static final Preset CT_BONE = CtLooks::bone;

  /** Muscles and organs, without skin and fat. */
  public static final Preset CT_SOFT_TISSUE = CtLooks::softTissue;

  /** The lungs, translucent, with their vessels. */
  public static final Preset CT_LUNG = CtLooks::lung;

  /** Contrast-filled vessels in red, beside bone. */
  public static final Preset CT_ANGIOGRAPHY = CtLooks::angiography;

  /** The body's surface. */
  public static final Preset CT_SKIN = CtLooks::skin;

  /** The surface of the tissue in an MR scan. */
  public static final Preset MR = volume -> FittedLooks.mr(new Survey(volume));

  /** A maximum projection in hot colours. */
  public static final Preset PET = volume -> FittedLooks.pet(new Survey(volume));

  /** A maximum projection in the channel's own colour, or green. */
  public static final Preset FLUORESCENCE = volume -> FittedLooks.fluorescence(new Survey(volume));

  /** The surface of a cryo-EM or crystallographic map. */
  public static final Preset ELECTRON_DENSITY = volume -> FittedLooks.density(new Survey(volume));

  /** A radiograph. */
  public static final Preset X_RAY = volume -> new SuggestedLook(volume).xRay();

  private Presets() {}

  /** Returns the presets above by their names on the command line, such as {@code ct-bone}. */
  public static Map<String, Preset> all() {
    Map<String, Preset> all = new LinkedHashMap<>();
    all.put("ct-bone", CT_BONE);
    all.put("ct-soft-tissue", CT_SOFT_TISSUE);
    all.put("ct-lung", CT_LUNG);
    all.put("ct-angiography", CT_ANGIOGRAPHY);
    all.put("ct-skin", CT_SKIN);
    all.put("mr", MR);
    all.put("pet", PET);
    all.put("fluorescence", FLUORESCENCE);
    all.put("electron-density", ELECTRON_DENSITY);
    all.put("x-ray", X_RAY);
    return Collections.unmodifiableMap(all);
  }

  /** Returns the suggested look, with other colours stretched over the values that it shows. */
  public static Preset colored(ColorMap colors) {
    return volume -> {
      Look best = Look.suggestedFor(volume);
      Look look = best.mode() == Mode.LABELS ? Look.suggestedFor(volume, Mode.COMPOSITE) : best;
      var points = look.color().points();
      double low = points.get(0).value();
      double high = points.get(points.size() - 1).value();
      // A surface shows only its lowest values, so the map's dark end lies below those.
      double below = look.shading().isPresent() ? (high - low) / 2 : 0;
      ValueRange range = low < high ? new ValueRange(low - below, high) : volume.range();
      return look.withColor(colors.over(range));
    };
  }
}
