package io.voxray.io.formats.tiff;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The ways in which a row is turned into differences before it is compressed. */
enum Predictor {
  NONE,
  HORIZONTAL,
  FLOATING_POINT;

  static Predictor of(Directory tags, int bits) throws IOException {
    int code = tags.integer(TIFF.TAG_PREDICTOR, 1);
    if (code <= 1) {
      return NONE;
    } else if (code > 3 || bits % Byte.SIZE != 0) {
      throw new IOException(
          "its TIFF predictor %s cannot be read with %s-bit samples".formatted(code, bits));
    }
    return code == 2 ? HORIZONTAL : FLOATING_POINT;
  }

  /** Restores a row in place. */
  void undo(ByteBuffer row, Segment shape) {
    int bytes = shape.bits() / Byte.SIZE;
    if (this == HORIZONTAL) {
      accumulate(row, bytes, shape.samples() * bytes);
    } else if (this == FLOATING_POINT) {
      accumulate(row, 1, shape.samples());
      gather(row, bytes);
    }
  }

  private static void accumulate(ByteBuffer row, int bytes, int back) {
    for (int at = back; at < row.limit(); at += bytes) {
      switch (bytes) {
        case 1 -> row.put(at, (byte) (row.get(at) + row.get(at - back)));
        case 2 -> row.putShort(at, (short) (row.getShort(at) + row.getShort(at - back)));
        case 4 -> row.putInt(at, row.getInt(at) + row.getInt(at - back));
        default -> row.putLong(at, row.getLong(at) + row.getLong(at - back));
      }
    }
  }

  /** The row holds the highest bytes of all its samples, then the next, and so on. */
  private static void gather(ByteBuffer row, int bytes) {
    byte[] parted = new byte[row.limit()];
    row.get(0, parted);
    int count = parted.length / bytes;
    for (int rank = 0; rank < bytes; rank++) {
      int place = row.order() == ByteOrder.BIG_ENDIAN ? rank : bytes - 1 - rank;
      for (int n = 0; n < count; n++) {
        row.put(n * bytes + place, parted[rank * count + n]);
      }
    }
  }
}
