package io.voxray.io.formats.tiff;

import java.io.IOException;

/** TIFF's LZW. Each string in its table is a run of the output, so decoding is copying. */
final class Lzw {
  private static final int CLEAR = 256;
  private static final int END = 257;
  private static final int FIRST_STRING = 258;
  private static final int CODES = 4096;

  private Lzw() {}

  /** Decodes until the data ends or the output is full, and returns the number of bytes written. */
  static int decode(byte[] in, byte[] out) throws IOException {
    // String n runs from starts[n] to starts[n + 1], both included.
    int[] starts = new int[CODES + 1];
    int next = FIRST_STRING;
    int width = 9;
    int pending = 0;
    int pendingBits = 0;
    int read = 0;
    int written = 0;
    while (written < out.length) {
      for (; pendingBits < width && read < in.length; pendingBits += 8) {
        pending = (pending << 8) | (in[read++] & 0xFF);
      }
      pendingBits -= width;
      int code = pendingBits < 0 ? END : (pending >> pendingBits) & ((1 << width) - 1);
      if (code == END) {
        break;
      } else if (code == CLEAR) {
        next = FIRST_STRING;
        width = 9;
        continue;
      } else if (code >= next || (written == 0 && in[0] == 0)) {
        throw new IOException("its LZW data is corrupt, or of the kind from before TIFF 6");
      }
      if (next <= CODES) {
        starts[next++] = written;
      }
      if (code < CLEAR) {
        out[written++] = (byte) code;
      } else {
        int from = starts[code];
        int length = Math.min(starts[code + 1] - from + 1, out.length - written);
        // The newest string ends with the first byte that is written here.
        System.arraycopy(out, from, out, written, length - 1);
        out[written + length - 1] = out[from + length - 1];
        written += length;
      }
      if (next == 1 << width && next < CODES) {
        width++;
      }
    }
    return written;
  }
}
