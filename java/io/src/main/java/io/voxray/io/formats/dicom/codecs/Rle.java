package io.voxray.io.formats.dicom.codecs;

import com.twelvemonkeys.io.enc.PackBitsDecoder;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/** DICOM's RLE: a PackBits segment for each byte of a pixel, the most significant first. */
final class Rle {
  private static final int MOST_SEGMENTS = 15;
  private static final int HEADER_BYTES = 64;
  private static final int LONGEST_RUN = 128;

  private Rle() {}

  static void decode(byte[] data, FrameShape shape, ByteBuffer into) throws IOException {
    var frame = new FrameBuffer(shape, into);
    int sampleBytes = shape.bitsAllocated() / Byte.SIZE;
    int segments = shape.samples() * sampleBytes;
    int pixels = shape.columns() * shape.rows();
    if (data.length - HEADER_BYTES < 2L * segments * pixels / LONGEST_RUN) {
      throw Faults.truncated();
    }
    IntBuffer header = ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    Faults.require(
        header.get(0) == segments && segments <= MOST_SEGMENTS,
        "it has %s RLE segments for %s bytes a pixel".formatted(header.get(0), segments));
    byte[] plane = new byte[pixels + 1 + LONGEST_RUN];
    for (int segment = 0; segment < segments; segment++) {
      int start = header.get(segment + 1);
      int end = segment + 1 < segments ? header.get(segment + 2) : data.length;
      if (Math.max(start, end) > data.length) {
        throw Faults.truncated();
      }
      Faults.require(HEADER_BYTES <= start && start <= end, "its RLE segments are out of order");
      unpack(new ByteArrayInputStream(data, start, end - start), ByteBuffer.wrap(plane), pixels);
      int place = into.order() == ByteOrder.BIG_ENDIAN ? segment : segment ^ (sampleBytes - 1);
      for (int n = 0; n < pixels; n++) {
        into.put(n * segments + place, plane[n]);
      }
    }
    if (frame.isLabelledYbr()) {
      frame.convertYbr(shape.bitsAllocated());
    }
  }

  private static void unpack(ByteArrayInputStream segment, ByteBuffer plane, int pixels)
      throws IOException {
    var runs = new PackBitsDecoder();
    // Writers pad to an even length: most after packing, and some before.
    while (segment.available() > 1) {
      try {
        runs.decode(segment, plane);
      } catch (EOFException e) {
        throw Faults.truncated();
      }
      Faults.require(plane.position() <= pixels + 1, "it has more pixels than the header says");
    }
    if (plane.position() < pixels) {
      throw Faults.truncated();
    }
  }
}
