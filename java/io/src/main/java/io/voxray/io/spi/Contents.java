package io.voxray.io.spi;

import io.voxray.Hints;
import io.voxray.VoxelSource;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * What a format found: voxels for each channel and time point, all on one grid.
 *
 * @param channels at least 1; colour counts as 3
 * @param timepoints at least 1
 * @param voxels gives real values. Its sources keep no file open between reads.
 * @param hints for each channel
 * @param rgb whether the first three channels are red, green and blue
 * @param warnings what was assumed or resampled, each as one line
 */
public record Contents(
    int channels,
    int timepoints,
    Sources voxels,
    IntFunction<Hints> hints,
    boolean rgb,
    List<String> warnings) {
  /** Finds voxels without reading any. */
  public interface Sources {
    /** Returns those of one channel at one time. Both count from 0, and are in range. */
    VoxelSource at(int channel, int time);
  }

  /** Checks the counts. */
  public Contents {
    if (channels < (rgb ? 3 : 1) || timepoints < 1) {
      throw new IllegalArgumentException(
          "a volume cannot have %s channels and %s time points".formatted(channels, timepoints));
    }
    warnings = List.copyOf(warnings);
  }

  /** Returns contents with no hints or warnings. */
  public static Contents of(int channels, int timepoints, Sources voxels) {
    return new Contents(channels, timepoints, voxels, channel -> Hints.NONE, false, List.of());
  }

  /** Returns these contents with hints for each channel. */
  public Contents withHints(IntFunction<Hints> hints) {
    return new Contents(channels, timepoints, voxels, hints, rgb, warnings);
  }

  /** Returns these contents as colour, or not. */
  public Contents withRgb(boolean rgb) {
    return new Contents(channels, timepoints, voxels, hints, rgb, warnings);
  }

  /** Returns these contents with more warnings. */
  public Contents withWarnings(List<String> more) {
    List<String> all = Stream.concat(warnings.stream(), more.stream()).toList();
    return new Contents(channels, timepoints, voxels, hints, rgb, all);
  }

  long voxelCount() {
    return (long) ((double) voxels.at(0, 0).grid().region().voxelCount() * channels * timepoints);
  }
}
