package io.voxray.io;

import io.voxray.Region;
import io.voxray.VoxelSource;
import io.voxray.VoxelType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.Stream;

/**
 * The finite values of a volume, over all its channels and time points.
 *
 * @param count how many there are
 * @param min the lowest; infinite if there is none
 * @param max the highest; infinite if there is none
 * @param sum their sum
 */
public record VolumeSummary(long count, double min, double max, double sum) {
  private static final VolumeSummary EMPTY =
      new VolumeSummary(0, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 0);

  /** Larger slabs are read one at a time, to spare the heap. */
  private static final long MOST_PARALLEL_BYTES = 8 << 20;

  /**
   * Reads every voxel once, a slab at a time, with no device.
   *
   * @throws IOException if the voxels cannot be read
   */
  public static VolumeSummary of(VolumeFile file) throws IOException {
    VolumeSummary all = EMPTY;
    try {
      for (int time = 0; time < file.timepoints(); time++) {
        for (int channel = 0; channel < file.channels(); channel++) {
          all = all.plus(of(file.voxels(channel, time)));
        }
      }
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    return all;
  }

  private static VolumeSummary of(VoxelSource source) {
    boolean small =
        source.slabs().get(0).voxelCount() * source.type().bytes() <= MOST_PARALLEL_BYTES;
    Stream<Region> slabs =
        source.readsInParallel() && small
            ? source.slabs().parallelStream()
            : source.slabs().stream();
    return slabs.map(slab -> of(source, slab)).reduce(EMPTY, VolumeSummary::plus);
  }

  private static VolumeSummary of(VoxelSource source, Region slab) {
    VoxelType type = source.type();
    ByteBuffer bytes =
        ByteBuffer.allocate((int) slab.voxelCount() * type.bytes()).order(ByteOrder.nativeOrder());
    try {
      source.read(slab, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    long count = 0;
    double min = EMPTY.min;
    double max = EMPTY.max;
    double sum = 0;
    for (bytes.clear(); bytes.hasRemaining(); ) {
      double value = type.get(bytes);
      if (Double.isFinite(value)) {
        count++;
        min = value < min ? value : min;
        max = value > max ? value : max;
        sum += value;
      }
    }
    return new VolumeSummary(count, min, max, sum);
  }

  /** Returns the mean; NaN if there is no finite value. */
  public double mean() {
    return sum / (double) count;
  }

  private VolumeSummary plus(VolumeSummary other) {
    return new VolumeSummary(
        count + other.count, Math.min(min, other.min), Math.max(max, other.max), sum + other.sum);
  }
}
