package io.voxray.io.formats.dicom.codecs;

import io.voxray.io.support.FileErrors;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Where decoded samples go. */
final class FrameBuffer {
  private final FrameShape shape;
  private final ByteBuffer into;
  private final int sampleBytes;

  FrameBuffer(FrameShape shape, ByteBuffer into) throws IOException {
    int bits = shape.bitsAllocated();
    if (bits != Byte.SIZE && bits != Short.SIZE && bits != Integer.SIZE) {
      throw Faults.unsupported("compressed " + bits + "-bit samples");
    }
    this.shape = shape;
    this.into = into;
    this.sampleBytes = bits / Byte.SIZE;
  }

  int columns() {
    return shape.columns();
  }

  int rows() {
    return shape.rows();
  }

  /** Refuses a stream that describes another image than the DICOM header does. */
  void checkHolds(int columns, int rows, int samples, int bits) throws IOException {
    if (columns != columns()
        || rows != rows()
        || samples != shape.samples()
        || bits > shape.bitsAllocated()) {
      throw new IOException(
          "a compressed frame has %s, but the header says %s"
              .formatted(
                  describe(columns, rows, samples, bits),
                  describe(columns(), rows(), shape.samples(), shape.bitsAllocated())));
    }
  }

  private static String describe(int columns, int rows, int samples, int bits) {
    return "%s x %s pixels of %s x %s bits".formatted(columns, rows, samples, bits);
  }

  /** Stores one component of a row, from every {@code step}th value. */
  void putRow(int y, int component, int[] values, int first, int step) {
    int samples = shape.samples();
    int start = y * columns() * samples + component;
    for (int x = 0; x < columns(); x++) {
      put(start + x * samples, values[first + x * step]);
    }
  }

  void putAll(Raster raster) {
    int[] row = new int[columns()];
    for (int y = 0; y < rows(); y++) {
      for (int component = 0; component < shape.samples(); component++) {
        putRow(y, component, raster.getSamples(0, y, columns(), 1, component, row), 0, 1);
      }
    }
  }

  /** Returns whether the DICOM header says that the components are luma and chroma. */
  boolean isLabelledYbr() throws IOException {
    if (shape.photometric().startsWith("YBR_PARTIAL")) {
      throw Faults.unsupported("the colour space " + FileErrors.quote(shape.photometric()));
    }
    return shape.photometric().startsWith("YBR_FULL");
  }

  /** Converts luma and chroma of some depth to RGB, in place. Grey is left as it is. */
  void convertYbr(int bits) {
    long most = (1L << bits) - 1;
    long neutral = 1L << (bits - 1);
    int end = shape.samples() == 3 ? 3 * columns() * rows() : 0;
    for (int at = 0; at < end; at += 3) {
      double luma = (get(at) & most) + 0.5;
      double blue = (double) ((get(at + 1) & most) - neutral);
      double red = (double) ((get(at + 2) & most) - neutral);
      put(at, clamp(luma + 1.402 * red, most));
      put(at + 1, clamp(luma - 0.344136 * blue - 0.714136 * red, most));
      put(at + 2, clamp(luma + 1.772 * blue, most));
    }
  }

  private static int clamp(double value, long most) {
    return (int) Math.max(0, Math.min((long) value, most));
  }

  private int get(int index) {
    return sampleBytes == Short.BYTES
        ? into.getShort(index * Short.BYTES)
        : sampleBytes == Byte.BYTES ? into.get(index) : into.getInt(index * Integer.BYTES);
  }

  private void put(int index, int value) {
    if (sampleBytes == Short.BYTES) {
      into.putShort(index * Short.BYTES, (short) value);
    } else if (sampleBytes == Byte.BYTES) {
      into.put(index, (byte) value);
    } else {
      into.putInt(index * Integer.BYTES, value);
    }
  }
}
