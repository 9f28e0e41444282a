package io.voxray.io.formats.dicom;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;

/** The frames of one file. Several threads may read at once. */
interface PixelData {
  /** Fills a buffer of a frame's size with its samples, by pixel, with colour as RGB. */
  void read(int frame, ByteBuffer into) throws IOException;

  /** Throws the cause if no frame could be decoded, and returns any warnings. */
  List<String> check() throws IOException;

  /** Returns whether a frame costs much more to decode than to copy. */
  boolean isCompressed();
}
