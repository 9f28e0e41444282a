package io.voxray.io.formats.dicom;

import io.voxray.VoxelType;
import io.voxray.io.formats.dicom.codecs.FrameShape;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * The size and the samples of a file's frames.
 *
 * @param type the cell that holds a sample
 * @param bits how many of the cell's bits are the sample's
 * @param shift how many unused bits lie below them
 * @param planar whether uncompressed colour comes a whole channel at a time
 */
record PixelFormat(
    FrameShape shape, int frames, VoxelType type, int bits, int shift, boolean planar) {
  private static final int MOST_FRAME_BYTES = 1 << 30;

  static PixelFormat of(Attributes file, boolean floats) throws IOException {
    int columns = (int) file.number(Tag.COLUMNS, 0);
    int rows = (int) file.number(Tag.ROWS, 0);
    int frames = (int) file.number(Tag.NUMBER_OF_FRAMES, 1);
    int samples = (int) file.number(Tag.SAMPLES_PER_PIXEL, 1);
    int cell = (int) file.number(Tag.BITS_ALLOCATED, 0);
    VoxelType type = type(cell, floats, file.number(Tag.PIXEL_REPRESENTATION, 0) != 0);
    int bits = floats ? cell : (int) file.number(Tag.BITS_STORED, cell);
    if (bits < 1 || bits > cell) {
      throw new IOException("it claims %s bits stored in %s".formatted(bits, cell));
    }
    long bytes = (long) columns * rows * samples * type.bytes();
    if (bytes == 0 || bytes > MOST_FRAME_BYTES || frames < 0 || (samples != 1 && samples != 3)) {
      throw new IOException(
          "it claims %s frames of %s x %s pixels with %s samples, which cannot be read"
              .formatted(frames, columns, rows, samples));
    }
    int shift = (int) file.number(Tag.HIGH_BIT, bits - 1) + 1 - bits;
    return new PixelFormat(
        new FrameShape(columns, rows, samples, cell, file.text(Tag.PHOTOMETRIC_INTERPRETATION)),
        Math.max(frames, 1),
        type,
        bits,
        shift < 0 || shift + bits > cell ? 0 : shift,
        file.number(Tag.PLANAR_CONFIGURATION, 0) != 0);
  }

  private static VoxelType type(int cell, boolean floats, boolean signed) throws IOException {
    if (floats && (cell == Float.SIZE || cell == Double.SIZE)) {
      return cell == Float.SIZE ? VoxelType.FLOAT32 : VoxelType.FLOAT64;
    }
    return switch (cell) {
      case 8 -> signed ? VoxelType.INT8 : VoxelType.UINT8;
      case 16 -> signed ? VoxelType.INT16 : VoxelType.UINT16;
      case 32 -> signed ? VoxelType.INT32 : VoxelType.UINT32;
      default -> throw new IOException("its " + cell + "-bit pixels cannot be read");
    };
  }

  int pixels() {
    return shape.columns() * shape.rows();
  }

  /** Returns the size of a decoded frame. */
  int frameBytes() {
    return pixels() * shape.samples() * type.bytes();
  }

  /** Returns the size of an uncompressed frame in the file. */
  int plainBytes() {
    return isSubsampled() ? frameBytes() / 3 * 2 : frameBytes();
  }

  boolean isSubsampled() {
    return shape.samples() == 3 && shape.photometric().equals("YBR_FULL_422");
  }

  boolean hasPalette() {
    return shape.samples() == 1 && shape.photometric().equals("PALETTE COLOR");
  }

  boolean isColor() {
    return shape.samples() == 3 || hasPalette();
  }

  boolean isSigned() {
    return type == VoxelType.INT8 || type == VoxelType.INT16 || type == VoxelType.INT32;
  }

  double lowest() {
    return isSigned() ? -Math.scalb(1.0, bits - 1) : 0;
  }

  double highest() {
    return lowest() + Math.scalb(1.0, bits) - 1;
  }

  /** Turns whole cells into their samples, in place. The spare bits may hold anything. */
  void clean(ByteBuffer cells, int shift) {
    if (bits == shape.bitsAllocated()) {
      return;
    }
    int mask = (1 << bits) - 1;
    int sign = isSigned() ? 1 << (bits - 1) : 0;
    if (type.bytes() == Short.BYTES) {
      ShortRuns.update(cells, run -> clean(run, shift, mask, sign));
      return;
    }
    for (int at = 0; at < cells.limit(); at += type.bytes()) {
      if (type.bytes() == 1) {
        cells.put(at, (byte) sample(cells.get(at), shift, mask, sign));
      } else {
        cells.putInt(at, sample(cells.getInt(at), shift, mask, sign));
      }
    }
  }

  private static void clean(short[] cells, int shift, int mask, int sign) {
    for (int n = 0; n < cells.length; n++) {
      cells[n] = (short) sample(cells[n], shift, mask, sign);
    }
  }

  private static int sample(int cell, int shift, int mask, int sign) {
    return (((cell >> shift) & mask) ^ sign) - sign;
  }
}
