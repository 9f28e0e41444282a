package io.voxray.io;

import io.voxray.Mode;
import io.voxray.Preset;
import io.voxray.Viewpoint;
import java.util.Objects;
import java.util.Optional;

/**
 * What to change as a {@link SceneFile} is loaded.
 *
 * @param preset replaces the look
 * @param mode replaces the mode, also that of the preset
 * @param viewpoint replaces the camera
 * @param progress hears of the reading
 */
public record LoadOptions(
    Optional<Preset> preset,
    Optional<Mode> mode,
    Optional<Viewpoint> viewpoint,
    Progress progress) {
  /** Changes nothing, in silence. */
  public static final LoadOptions DEFAULT =
      new LoadOptions(Optional.empty(), Optional.empty(), Optional.empty(), Progress.NONE);

  /** Checks that nothing is null. */
  public LoadOptions {
    Objects.requireNonNull(preset, "preset");
    Objects.requireNonNull(mode, "mode");
    Objects.requireNonNull(viewpoint, "viewpoint");
    Objects.requireNonNull(progress, "progress");
  }

  /** Returns these options with a preset. */
  public LoadOptions withPreset(Preset preset) {
    return new LoadOptions(Optional.of(preset), mode, viewpoint, progress);
  }

  /** Returns these options with a mode. */
  public LoadOptions withMode(Mode mode) {
    return new LoadOptions(preset, Optional.of(mode), viewpoint, progress);
  }

  /** Returns these options with a side to look from. */
  public LoadOptions withViewpoint(Viewpoint viewpoint) {
    return new LoadOptions(preset, mode, Optional.of(viewpoint), progress);
  }

  /** Returns these options with a listener. */
  public LoadOptions withProgress(Progress progress) {
    return new LoadOptions(preset, mode, viewpoint, progress);
  }
}
