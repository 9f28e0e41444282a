package io.voxray.io.scenes;

import io.voxray.ColorMap;
import io.voxray.Curve;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.Rgb;
import io.voxray.Volume;
import io.voxray.io.Window;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a scene file says about a look.
 *
 * @param look counts only in the keys that are {@code given}
 */
record LookSettings(
    Look look, Set<LookKey<?>> given, Optional<Window> window, Optional<LabelSettings> labels) {
  static final Look PLAIN = Look.of(ColorMap.of(0, Rgb.WHITE), Curve.ONE);
  static final LookSettings NONE =
      new LookSettings(PLAIN, Set.of(), Optional.empty(), Optional.empty());

  /** With both tables given, nothing is suggested, so a key that is left out is plain. */
  static LookSettings of(Look look) {
    Set<LookKey<?>> given = new HashSet<>(List.of(LookKey.MODE, LookKey.COLOR, LookKey.OPACITY));
    LookKey.ALL.stream().filter(key -> key.differs(look, PLAIN)).forEach(given::add);
    boolean labelled = look.mode() == Mode.LABELS || !look.labels().equals(PLAIN.labels());
    return new LookSettings(
        look.withLabels(PLAIN.labels()),
        given,
        Optional.empty(),
        labelled ? Optional.of(LabelSettings.of(look.labels())) : Optional.empty());
  }

  boolean has(LookKey<?> key) {
    return given.contains(key);
  }

  boolean hasATable() {
    return has(LookKey.COLOR) || has(LookKey.OPACITY);
  }

  /** Returns the mode, if a key states it. */
  Optional<Mode> mode() {
    return has(LookKey.MODE) ? Optional.of(look.mode()) : labels.map(any -> Mode.LABELS);
  }

  boolean showsLabels() {
    return mode().equals(Optional.of(Mode.LABELS));
  }

  /** Returns another look with whatever is given here, but for the window. */
  Look over(Look base, Volume volume) {
    Look both = base;
    for (LookKey<?> key : given) {
      both = key.copy(look, both);
    }
    return labels.isPresent() ? both.withLabels(labels.get().toLabels(volume)) : both;
  }
}
