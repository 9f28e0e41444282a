package io.voxray.io.formats.tiff;

import com.twelvemonkeys.imageio.metadata.tiff.Half;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import io.voxray.Limits;
import io.voxray.VoxelType;
import java.io.IOException;
import java.nio.ByteBuffer;

/** The size and kind of a page's pixels. The pages of a volume all have the same. */
record Layout(int width, int height, int samples, int bits, int format, int photometric) {
  static final int WHITE_IS_ZERO = 0;
  static final int BLACK_IS_ZERO = 1;
  static final int RGB = 2;
  static final int PALETTE = 3;
  static final int YCBCR = 6;

  private static final int UNSIGNED = 1;
  private static final int SIGNED = 2;
  private static final int FLOAT = 3;
  private static final int UNDEFINED = 4;

  static Layout of(Directory tags) throws IOException {
    int format = tags.integer(TIFF.TAG_SAMPLE_FORMAT, UNSIGNED);
    return new Layout(
        tags.integer(TIFF.TAG_IMAGE_WIDTH, 0),
        tags.integer(TIFF.TAG_IMAGE_HEIGHT, 0),
        tags.integer(TIFF.TAG_SAMPLES_PER_PIXEL, 1),
        tags.integer(TIFF.TAG_BITS_PER_SAMPLE, 1),
        format == UNDEFINED ? UNSIGNED : format,
        tags.integer(TIFF.TAG_PHOTOMETRIC_INTERPRETATION, BLACK_IS_ZERO));
  }

  void check() throws IOException {
    if (Math.min(width, height) < 1 || Math.max(width, height) > Limits.VOLUME_SIDE) {
      throw new IOException("a page cannot have %s x %s pixels".formatted(width, height));
    } else if (samples < 1 || samples > Character.MAX_VALUE) {
      throw new IOException("a pixel cannot have " + samples + " samples");
    } else if (photometric > PALETTE && photometric != YCBCR) {
      throw new IOException(
          "its colour space (TIFF photometric %s) is not grey, RGB or a palette"
              .formatted(photometric));
    }
    type();
  }

  boolean isRgb() {
    return samples >= 3 && (photometric == RGB || photometric == YCBCR);
  }

  /** Returns the narrowest type that holds a sample. */
  VoxelType type() throws IOException {
    if (format == UNSIGNED && bits >= 1 && bits <= 16) {
      return bits <= 8 ? VoxelType.UINT8 : VoxelType.UINT16;
    } else if (format == SIGNED && (bits == 8 || bits == 16)) {
      return bits == 8 ? VoxelType.INT8 : VoxelType.INT16;
    } else if (format == FLOAT && (bits == 16 || bits == 32)) {
      return VoxelType.FLOAT32;
    } else if ((format == UNSIGNED || format == SIGNED) && bits == 32) {
      return format == SIGNED ? VoxelType.INT32 : VoxelType.UINT32;
    } else if (format >= UNSIGNED && format <= FLOAT && bits == 64) {
      return VoxelType.FLOAT64;
    }
    throw new IOException(
        "its %s-bit samples in TIFF sample format %s cannot be read".formatted(bits, format));
  }

  /** Returns whether samples are stored as their {@link #type}, apart from byte order. */
  boolean isStoredAsType() throws IOException {
    return bits == type().bytes() * Byte.SIZE && (bits < Long.SIZE || format == FLOAT);
  }

  /** Appends {@code count} samples of a row to a buffer: number {@code first}, and each step on. */
  void copy(ByteBuffer row, int first, int step, int count, ByteBuffer into) throws IOException {
    if (step == 1 && isStoredAsType()) {
      int bytes = bits / Byte.SIZE;
      copyInOrder(row.slice(first * bytes, count * bytes).order(row.order()), into);
      return;
    }
    for (int n = 0, at = first; n < count; n++, at += step) {
      switch (bits) {
        case 8 -> into.put(row.get(at));
        case 16 -> {
          if (format == FLOAT) {
            into.putFloat(Half.shortBitsToFloat(row.getShort(2 * at)));
          } else {
            into.putShort(row.getShort(2 * at));
          }
        }
        case 32 -> into.putInt(row.getInt(4 * at));
        case 64 -> into.putDouble(wide(row.getLong(8 * at)));
        default -> {
          if (bits < 8) {
            into.put((byte) packed(row, at));
          } else {
            into.putShort((short) packed(row, at));
          }
        }
      }
    }
  }

  /** Appends samples that are stored as their type. The two buffers may share their memory. */
  void copyInOrder(ByteBuffer from, ByteBuffer into) {
    int end = into.position() + from.remaining();
    switch (bits) {
      case 16 -> into.asShortBuffer().put(from.asShortBuffer());
      case 32 -> into.asIntBuffer().put(from.asIntBuffer());
      case 64 -> into.asLongBuffer().put(from.asLongBuffer());
      default -> into.put(from);
    }
    into.position(end);
  }

  private double wide(long stored) {
    return format == FLOAT
        ? Double.longBitsToDouble(stored)
        : (double) stored + (format == UNSIGNED && stored < 0 ? 0x1p64 : 0);
  }

  /** Samples that do not fill whole bytes have their highest bit first, in either byte order. */
  private int packed(ByteBuffer row, int index) {
    long start = (long) index * bits;
    long end = start + bits;
    int value = 0;
    for (int at = (int) (start / 8); 8L * at < end; at++) {
      value = (value << 8) | Byte.toUnsignedInt(row.get(at));
    }
    return (value >> (int) (-end & 7)) & ((1 << bits) - 1);
  }
}
