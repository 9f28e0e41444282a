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
    if (isWhole()) {
      if (low >= Short.MIN_VALUE && high <= Short.MAX_VALUE) {
        return VoxelType.INT16;
      } else if (low >= 0 && high <= Character.MAX_VALUE) {
        return VoxelType.UINT16;
      }
    }
    return VoxelType.FLOAT32;
  }

  private boolean isWhole() {
    return slope == Math.rint(slope) && intercept == Math.rint(intercept);
  }

  /**
   * Converts the rest of one buffer into another, each in its own byte order, and moves neither.
   * They may be the same memory if the two types have one size.
   *
   * @param real {@code FLOAT32}, or a 16-bit type, to whose range the values are clamped
   */
  public void convert(ByteBuffer from, VoxelType stored, ByteBuffer into, VoxelType real) {
    int total = from.remaining() / stored.bytes();
    int longest = Math.min(RUN, total);
    short[] shorts = new short[longest];
    float[] floats = new float[longest];
    double[] values = new double[longest];
    int mask = stored == VoxelType.UINT16 ? 0xFFFF : -1;
    int lowest = real == VoxelType.INT16 ? Short.MIN_VALUE : 0;
    boolean fromShorts = stored.bytes() == Short.BYTES;
    boolean intsSuffice = isWhole() && Math.abs(slope) * 0x1p16 + Math.abs(intercept) < 0x1p31;
    for (int done = 0; done < total; done += RUN) {
      int count = Math.min(RUN, total - done);
      ByteBuffer source = part(from, done, count, stored);
      ByteBuffer target = part(into, done, count, real);
      if (fromShorts) {
        source.asShortBuffer().get(shorts, 0, count);
      }
      if (real == VoxelType.FLOAT32) {
        if (fromShorts) {
          toFloats(shorts, mask, floats, count);
        } else {
          toFloats(widen(source, stored, values), floats, count);
        }
        target.asFloatBuffer().put(floats, 0, count);
      } else {
        if (fromShorts && intsSuffice) {
          toShorts(shorts, mask, lowest, count);
        } else {
          toShorts(widen(source, stored, values), shorts, lowest, count);
        }
        target.asShortBuffer().put(shorts, 0, count);
      }
    }
  }

  private static ByteBuffer part(ByteBuffer all, int first, int count, VoxelType type) {
    return all.slice(all.position() + first * type.bytes(), count * type.bytes())
        .order(all.order());
  }

  private static double[] widen(ByteBuffer source, VoxelType stored, double[] values) {
    for (int n = 0; source.hasRemaining(); n++) {
      values[n] = stored.get(source);
    }
    return values;
  }

  private void toFloats(short[] shorts, int mask, float[] floats, int count) {
    for (int n = 0; n < count; n++) {
      floats[n] = (float) apply(shorts[n] & mask);
    }
  }

  private void toFloats(double[] values, float[] floats, int count) {
    for (int n = 0; n < count; n++) {
      floats[n] = (float) apply(values[n]);
    }
  }

  /** Nearly every CT takes this loop. */
  private void toShorts(short[] shorts, int mask, int lowest, int count) {
    int factor = (int) slope;
    int offset = (int) intercept;
    for (int n = 0; n < count; n++) {
      shorts[n] = clamp((shorts[n] & mask) * factor + offset, lowest);
    }
  }

  private void toShorts(double[] values, short[] shorts, int lowest, int count) {
    for (int n = 0; n < count; n++) {
      shorts[n] = clamp((int) apply(values[n]), lowest);
    }
  }

  private static short clamp(int value, int lowest) {
    return (short) Math.max(lowest, Math.min(value, lowest + 0xFFFF));
  }
}
