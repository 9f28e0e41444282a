package io.voxray.io.formats.dicom.codecs;

import java.io.IOException;

/** The reasons for which a frame is refused. */
final class Faults {
  private Faults() {}

  static IOException truncated() {
    return new IOException("a compressed frame ends early; the file is truncated or damaged");
  }

  static IOException damaged(String detail) {
    return new IOException("a compressed frame is damaged (" + detail + ")");
  }

  static IOException unsupported(String encoding) {
    return new IOException(
        "its pixels are in "
            + encoding
            + ", which Voxray does not read; export it uncompressed, or convert it with a tool"
            + " such as gdcmconv --raw or dcm2dcm");
  }

  static void require(boolean sound, String detail) throws IOException {
    if (!sound) {
      throw damaged(detail);
    }
  }
}
