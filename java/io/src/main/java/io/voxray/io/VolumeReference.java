package io.voxray.io;

import io.voxray.io.scenes.Links;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Where a {@link SceneFile} finds a volume's voxels.
 *
 * @param path the volume's file or folder, which is made absolute
 * @param series which of several volumes there; if empty, the largest
 * @param raw the layout of a file with no header
 * @param channel counted from 0; if empty, all channels, or the colours of an RGB file
 * @param time the time point, counted from 0
 */
public record VolumeReference(
    Path path, Optional<String> series, Optional<RawLayout> raw, OptionalInt channel, int time) {
  /** Checks that nothing is null or negative. */
  public VolumeReference {
    path = Links.normalize(path);
    Objects.requireNonNull(series, "series");
    Objects.requireNonNull(raw, "raw");
    if (channel.orElse(0) < 0 || time < 0) {
      throw new IllegalArgumentException(
          "%s has no %s; they count from 0"
              .formatted(path, time < 0 ? "time point " + time : "channel " + channel.orElse(0)));
    }
  }

  /** Names the largest volume at a path, at its first time point. */
  public static VolumeReference of(Path path) {
    return of(path, OpenOptions.DEFAULT);
  }

  /** Names the series or the raw layout that the options give. */
  public static VolumeReference of(Path path, OpenOptions options) {
    return new VolumeReference(path, options.series(), options.raw(), OptionalInt.empty(), 0);
  }

  /** Returns this for one channel. */
  public VolumeReference withChannel(int channel) {
    return new VolumeReference(path, series, raw, OptionalInt.of(channel), time);
  }

  /** Returns this for all channels. */
  public VolumeReference withoutChannel() {
    return new VolumeReference(path, series, raw, OptionalInt.empty(), time);
  }

  /** Returns this for another time point. */
  public VolumeReference withTime(int time) {
    return new VolumeReference(path, series, raw, channel, time);
  }
}
