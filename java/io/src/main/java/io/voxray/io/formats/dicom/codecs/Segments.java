package io.voxray.io.formats.dicom.codecs;

import java.io.IOException;
import java.nio.ByteBuffer;

/** Marker segments, which every kind of JPEG starts with their length. */
final class Segments {
  private Segments() {}

  /** Takes the segment of the marker that was just read, and returns its body. */
  static ByteBuffer next(ByteBuffer stream) throws IOException {
    int length = stream.getChar() - Short.BYTES;
    if (length < 0 || length > stream.remaining()) {
      throw Faults.truncated();
    }
    ByteBuffer segment = stream.slice(stream.position(), length);
    stream.position(stream.position() + length);
    return segment;
  }
}
