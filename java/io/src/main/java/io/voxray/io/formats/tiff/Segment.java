package io.voxray.io.formats.tiff;

/**
 * The shape of a strip or a tile. Each row starts at a whole byte.
 *
 * @param samples how many of a pixel's samples are stored together in it
 */
record Segment(int width, int rows, int samples, int bits) {
  int rowBytes() {
    return (int) exactRowBytes();
  }

  long bytes() {
    return exactRowBytes() * rows;
  }

  /** Returns whether a row's samples can be counted in an int, and its bytes in a long. */
  boolean isSound() {
    return width > 0 && rows > 0 && (long) width * samples <= Integer.MAX_VALUE / Long.SIZE;
  }

  Segment withRows(int rows) {
    return new Segment(width, rows, samples, bits);
  }

  private long exactRowBytes() {
    return ((long) width * samples * bits + 7) / 8;
  }
}
