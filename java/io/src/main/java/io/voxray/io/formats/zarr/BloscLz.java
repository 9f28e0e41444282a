package io.voxray.io.formats.zarr;

import java.nio.ByteBuffer;

/** Blosc's own compressor, a kind of FastLZ: runs of literals, and matches with earlier bytes. */
final class BloscLz {
  private static final int LONG_MATCH = 7;
  private static final int FAR = 8191;

  private BloscLz() {}

  /** Returns the number of bytes written, or -1 for a run that does not fit. */
  static int expand(byte[] packed, int start, int length, byte[] out, int first, int most) {
    ByteBuffer in = ByteBuffer.wrap(packed, start, length);
    int at = first;
    while (in.hasRemaining()) {
      // The top bits of the first byte are a version.
      int control = next(in) & (at == first ? 31 : 255);
      boolean literal = control < 32;
      long count = literal ? control + 1 : matchLength(control >> 5, in);
      if (count > first + most - at) {
        return -1;
      } else if (literal) {
        in.get(out, at, (int) count);
      } else {
        int from = at - distance(control & 31, in);
        if (from < first) {
          return -1;
        }
        // A match may overlap what it writes, so each copy can be twice as long as the last.
        for (int done = 0, step; done < count; done += step) {
          step = (int) Math.min(count - done, at + done - from);
          System.arraycopy(out, from, out, at + done, step);
        }
      }
      at += (int) count;
    }
    return at - first;
  }

  private static long matchLength(int code, ByteBuffer in) {
    long length = code + 2L;
    for (boolean more = code == LONG_MATCH; more; ) {
      int extra = next(in);
      length += extra;
      more = extra == 255;
    }
    return length;
  }

  private static int distance(int high, ByteBuffer in) {
    int near = (high << 8) | next(in);
    return 1 + (near == FAR ? FAR + Short.toUnsignedInt(in.getShort()) : near);
  }

  private static int next(ByteBuffer in) {
    return Byte.toUnsignedInt(in.get());
  }
}
