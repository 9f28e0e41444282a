package io.voxray.io.formats.dicom;

import io.voxray.io.formats.dicom.ElementInput.Element;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Frames that lie one after another, with no codec. */
final class PlainPixels implements PixelData {
  private final ByteRanges bytes;
  private final long start;
  private final ByteOrder order;
  private final PixelFormat format;
  private final long spare;
  private final boolean bytesInWords;

  PlainPixels(ByteRanges bytes, long start, Element pixels, ByteOrder order, PixelFormat format)
      throws IOException {
    this.bytes = bytes;
    this.start = start;
    this.order = order;
    this.format = format;
    long needed = (long) format.frames() * format.plainBytes();
    spare = pixels.length() - needed;
    if (spare < 0) {
      throw new IOException(
          "it has %s bytes of pixels, but its header claims %s".formatted(pixels.length(), needed));
    }
    bytesInWords =
        order.equals(ByteOrder.BIG_ENDIAN)
            && format.type().bytes() == 1
            && pixels.type().equals("OW");
  }

  @Override
  public boolean isCompressed() {
    return bytes instanceof InflatedRanges;
  }

  @Override
  public List<String> check() throws IOException {
    PlainColor.check(format);
    return spare < Math.max(format.shape().rows(), 2)
        ? List.of()
        : List.of("a file has more pixels than its header claims; the rest were left out");
  }

  @Override
  public void read(int frame, ByteBuffer into) throws IOException {
    if (format.shape().samples() == 1) {
      readCells(frame, into);
    } else {
      ByteBuffer cells = ByteBuffer.allocate(format.plainBytes()).order(into.order());
      readCells(frame, cells);
      PlainColor.toRgb(cells, format, into);
    }
  }

  private void readCells(int frame, ByteBuffer into) throws IOException {
    long offset = (long) frame * into.limit();
    if (bytesInWords) {
      int odd = (int) (offset & 1);
      ByteBuffer words = ByteBuffer.allocate((odd + into.limit() + 1) & ~1);
      bytes.read(start + offset - odd, words);
      reorder(words.order(ByteOrder.LITTLE_ENDIAN), Short.BYTES);
      into.put(0, words, odd, into.limit());
    } else {
      bytes.read(start + offset, into);
      reorder(into, format.type().bytes());
    }
    format.clean(into, format.shift());
  }

  /** Turns cells in the file's byte order into the buffer's. */
  private void reorder(ByteBuffer cells, int width) {
    if (!cells.order().equals(order)) {
      ByteBuffer raw = cells.duplicate().order(order);
      switch (width) {
        case Short.BYTES -> cells.asShortBuffer().put(raw.asShortBuffer());
        case Integer.BYTES -> cells.asIntBuffer().put(raw.asIntBuffer());
        case Long.BYTES -> cells.asLongBuffer().put(raw.asLongBuffer());
        default -> {}
      }
    }
  }
}
