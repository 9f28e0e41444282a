package io.voxray.io;

import java.util.Objects;
import java.util.Optional;

/**
 * How to open a volume file.
 *
 * @param series which of several volumes to open; if empty, the largest
 * @param raw if present, the file is read in this layout, whatever it holds
 * @param progress hears of the opening, and of each later read of the voxels
 */
public record OpenOptions(Optional<String> series, Optional<RawLayout> raw, Progress progress) {
  /** Opens the largest volume, in silence. */
  public static final OpenOptions DEFAULT =
      new OpenOptions(Optional.empty(), Optional.empty(), Progress.NONE);

  /** Checks that nothing is null. */
  public OpenOptions {
    Objects.requireNonNull(series, "series");
    Objects.requireNonNull(raw, "raw");
    Objects.requireNonNull(progress, "progress");
  }

  /** Returns these options for the series with this {@link Series#id}, or this place from 1. */
  public OpenOptions withSeries(String series) {
    return new OpenOptions(Optional.of(series), raw, progress);
  }

  /** Returns these options for a file with no header. */
  public OpenOptions withRaw(RawLayout raw) {
    return new OpenOptions(series, Optional.of(raw), progress);
  }

  /** Returns these options with a listener. */
  public OpenOptions withProgress(Progress progress) {
    return new OpenOptions(series, raw, progress);
  }
}
