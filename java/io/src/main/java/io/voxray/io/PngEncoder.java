package io.voxray.io;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.voxray.io.support.AtomicFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * Encodes premultiplied ARGB pixels as PNG. Strips of rows are deflated apart, in parallel. Each
 * ends on a byte with a sync flush, so that together they are one zlib stream.
 */
final class PngEncoder {
  private static final int STRIP_PIXELS = 1 << 15;
  private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
  private static final byte[] ZLIB_HEADER = {0x78, 0x01};
  private static final byte[] EMPTY_LAST_BLOCK = {0x03, 0x00};
  private static final byte TRUECOLOR = 2;
  private static final byte TRUECOLOR_WITH_ALPHA = 6;
  private static final byte FILTER_UP = 2;
  private static final int ADLER_MODULUS = 65_521;

  private record Strip(ByteBuffer chunk, long adler, int filteredBytes) {}

  private final IntBuffer pixels;
  private final int width;
  private final int height;
  private final int stripRows;

  PngEncoder(IntBuffer pixels, int width, int height) {
    this.pixels = pixels;
    this.width = width;
    this.height = height;
    stripRows = Math.max(STRIP_PIXELS / width, 1);
  }

  /** Does the slow work now, so that the file is open only while bytes are copied. */
  AtomicFile.Content encode() {
    boolean opaque = stripTops().allMatch(this::isOpaque);
    List<Strip> strips = stripTops().mapToObj(top -> encode(top, opaque)).toList();
    return out -> write(strips, opaque, out);
  }

  private void write(List<Strip> strips, boolean opaque, OutputStream out) throws IOException {
    ByteBuffer header = ByteBuffer.allocate(13).putInt(width).putInt(height);
    header.put((byte) Byte.SIZE).put(opaque ? TRUECOLOR : TRUECOLOR_WITH_ALPHA);
    out.write(SIGNATURE);
    out.write(chunk("IHDR", header.array()).array());
    out.write(chunk("IDAT", ZLIB_HEADER).array());
    for (Strip strip : strips) {
      out.write(strip.chunk().array());
    }
    ByteBuffer ending = ByteBuffer.allocate(6).put(EMPTY_LAST_BLOCK).putInt(adler(strips));
    out.write(chunk("IDAT", ending.array()).array());
    out.write(chunk("IEND", new byte[0]).array());
  }

  private IntStream stripTops() {
    return IntStream.range(0, (height + stripRows - 1) / stripRows)
        .parallel()
        .map(strip -> strip * stripRows);
  }

  private int bottom(int top) {
    return Math.min(top + stripRows, height);
  }

  private boolean isOpaque(int top) {
    int[] row = new int[width];
    int common = -1;
    for (int y = top; y < bottom(top); y++) {
      pixels.get(y * width, row);
      for (int pixel : row) {
        common &= pixel;
      }
    }
    return common >>> 24 == 0xFF;
  }

  private Strip encode(int top, boolean opaque) {
    int rowBytes = 1 + width * (opaque ? 3 : 4);
    byte[] filtered = new byte[(bottom(top) - top) * rowBytes];
    int[] above = new int[width];
    int[] row = new int[width];
    if (top > 0) {
      load(top - 1, above, opaque);
    }
    for (int y = top; y < bottom(top); y++) {
      load(y, row, opaque);
      filter(row, above, opaque, filtered, (y - top) * rowBytes);
      System.arraycopy(row, 0, above, 0, width);
    }
    Adler32 adler = new Adler32();
    adler.update(filtered);
    return new Strip(chunk("IDAT", deflate(filtered)), adler.getValue(), filtered.length);
  }

  private void load(int y, int[] row, boolean opaque) {
    pixels.get(y * width, row);
    if (!opaque) {
      for (int x = 0; x < width; x++) {
        row[x] = straight(row[x]);
      }
    }
  }

  private static int straight(int premultiplied) {
    int alpha = premultiplied >>> 24;
    if (alpha == 0 || alpha == 0xFF) {
      return premultiplied;
    }
    int pixel = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8) {
      int channel = (premultiplied >> shift) & 0xFF;
      pixel |= Math.min((channel * 0xFF + alpha / 2) / alpha, 0xFF) << shift;
    }
    return pixel;
  }

  private static void filter(int[] row, int[] above, boolean opaque, byte[] out, int at) {
    out[at++] = FILTER_UP;
    for (int x = 0; x < row.length; x++) {
      out[at++] = (byte) ((row[x] >> 16) - (above[x] >> 16));
      out[at++] = (byte) ((row[x] >> 8) - (above[x] >> 8));
      out[at++] = (byte) (row[x] - above[x]);
      if (!opaque) {
        out[at++] = (byte) ((row[x] >> 24) - (above[x] >> 24));
      }
    }
  }

  private static byte[] deflate(byte[] bytes) {
    Deflater deflater = new Deflater(Deflater.BEST_SPEED, /* nowrap= */ true);
    try {
      deflater.setInput(bytes);
      ByteArrayOutputStream deflated = new ByteArrayOutputStream();
      byte[] block = new byte[1 << 15];
      int count;
      do {
        count = deflater.deflate(block, 0, block.length, Deflater.SYNC_FLUSH);
        deflated.write(block, 0, count);
      } while (count == block.length);
      return deflated.toByteArray();
    } finally {
      deflater.end();
    }
  }

  /**
   * Joins the strips' checksums. The low half is 1 plus the sum of the bytes, and the high half
   * adds up the low half after every byte, so a strip's gains its length times the sum before it.
   */
  private static int adler(List<Strip> strips) {
    long sum = 0;
    long high = 0;
    for (Strip strip : strips) {
      high = (high + (strip.adler() >> 16) + strip.filteredBytes() * sum) % ADLER_MODULUS;
      sum = Math.floorMod(sum + (strip.adler() & 0xFFFF) - 1, ADLER_MODULUS);
    }
    return (int) ((high << 16) | ((sum + 1) % ADLER_MODULUS));
  }

  private static ByteBuffer chunk(String type, byte[] data) {
    ByteBuffer chunk = ByteBuffer.allocate(data.length + 3 * Integer.BYTES);
    chunk.putInt(data.length).put(type.getBytes(US_ASCII)).put(data);
    CRC32 crc = new CRC32();
    crc.update(chunk.array(), Integer.BYTES, Integer.BYTES + data.length);
    return chunk.putInt((int) crc.getValue());
  }
}
