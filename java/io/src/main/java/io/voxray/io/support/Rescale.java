package io.voxray.io.support;

import io.voxray.VoxelType;
import java.nio.ByteBuffer;

/** The line from stored values to real ones. */
public record Rescale(double slope, double intercept) {
  public static final Rescale NONE = new Rescale(1, 0);

  /** Small enough for a core's first cache, and long enough for vector loops. */
  private static final int RUN = 2048;

  public Rescale {
    if (!Double.isFinite(slope) || !Double.isFinite(intercept)) {
      throw new IllegalArgumentException(
          "the slope %s and intercept %s must be finite".formatted(slope, intercept));
    }
  }

  public boolean isIdentity() {
    return slope == 1 && intercept == 0;
  }

  public double apply(double stored) {
    return stored * slope + intercept;
  }

  /**
   * Returns a 16-bit type if one holds the real value of each whole number in a range; else float.
   */
  public VoxelType typeFor(double lowestStored, double highestStored) {
    double low = Math.min(apply(lowestStored), apply(highestStored));
    double high = Math.max(apply(lowestStored), apply(highestStored));
    if (slope == Math.rint(slope) && intercept == Math.rint(intercept)) {
      if (low >= Short.MIN_VALUE && high <= Short.MAX_VALUE) {
        return VoxelType.INT16;
      } else if (low >= 0 && high <= Character.MAX_VALUE) {
        return VoxelType.UINT16;
      }
    }
    return VoxelType.FLOAT32;
  }

  /**
   * Converts the rest of one buffer into another, each in its own byte order, and moves neither.
   *
   * @param real {@code FLOAT32}, or a 16-bit type, to whose range the values are clamped
   */
  public void convert(ByteBuffer from, VoxelType stored, ByteBuffer into, VoxelType real) {
    ByteBuffer source = from.slice().order(from.order());
    ByteBuffer target = into.slice().order(into.order());
    double[] values = new double[RUN];
    short[] shorts = new short[RUN];
    float[] floats = new float[RUN];
    int lowest = real == VoxelType.INT16 ? Short.MIN_VALUE : 0;
    while (source.hasRemaining()) {
      int count = Math.min(RUN, source.remaining() / stored.bytes());
      for (int n = 0; n < count; n++) {
        values[n] = apply(stored.get(source));
      }
      if (real == VoxelType.FLOAT32) {
        for (int n = 0; n < count; n++) {
          floats[n] = (float) values[n];
        }
        target.asFloatBuffer().put(floats, 0, count);
      } else {
        for (int n = 0; n < count; n++) {
          shorts[n] = (short) Math.max(lowest, Math.min((int) values[n], lowest + 0xFFFF));
        }
        target.asShortBuffer().put(shorts, 0, count);
      }
      target.position(target.position() + count * real.bytes());
    }
  }
}
