package io.voxray.io.formats.dicom;

import io.voxray.VoxelType;
import io.voxray.io.support.Planes;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;

/** Even steps through unevenly spaced slices, with values interpolated between them. */
final class Resampling {
  /** Bounds the growth when a few slices are very close, or one is very far. */
  private static final int MOST_GROWTH = 4;

  /** A slice as near as this part of the gap is taken as it is. */
  private static final double ON_SLICE = 0.01;

  private final double[] depths;
  private final double[] gaps;
  private final int count;

  Resampling(Positions positions) {
    depths = IntStream.range(0, positions.count()).mapToDouble(positions::depth).toArray();
    gaps = positions.gaps();
    // The lower quartile keeps the detail of thin slices, and passes over a stray short step.
    double steps = Math.rint(positions.extent() / gaps[gaps.length / 4]);
    count = (int) Math.min(steps, MOST_GROWTH * depths.length) + 1;
  }

  int count() {
    return count;
  }

  double step() {
    return (depths[depths.length - 1] - depths[0]) / (count - 1);
  }

  String warning() {
    return String.format(
        Locale.ROOT,
        "slices are uneven or missing (steps of %.4g to %.4g mm); resampled %d to %d at %.4g mm",
        gaps[0],
        gaps[gaps.length - 1],
        depths.length,
        count,
        step());
  }

  /** Returns the even slices of a decoder of uneven ones. */
  Planes.Decoder of(SliceDecoder slices) {
    return (k, into) -> {
      double depth = depths[0] + k * step();
      int found = Arrays.binarySearch(depths, depth);
      int below = Math.min(found < 0 ? -found - 2 : found, depths.length - 2);
      double part = (depth - depths[below]) / (depths[below + 1] - depths[below]);
      if (part < ON_SLICE || part > 1 - ON_SLICE) {
        slices.decode(below + (int) Math.round(part), into);
      } else {
        ByteBuffer above = ByteBuffer.allocate(into.limit()).order(into.order());
        slices.decode(below, into);
        slices.decode(below + 1, above);
        blend(into, above, part, slices.type());
      }
    };
  }

  private static void blend(ByteBuffer into, ByteBuffer above, double part, VoxelType type) {
    ByteBuffer below = into.duplicate().order(into.order());
    for (int at = 0; at < into.limit(); at += type.bytes()) {
      double value = type.get(below) * (1 - part) + type.get(above) * part;
      switch (type) {
        case UINT8, INT8 -> into.put(at, (byte) Math.round(value));
        case UINT16, INT16 -> into.putShort(at, (short) Math.round(value));
        case UINT32, INT32 -> into.putInt(at, (int) Math.round(value));
        case FLOAT32 -> into.putFloat(at, (float) value);
        case FLOAT64 -> into.putDouble(at, value);
      }
    }
  }
}
