package io.voxray.io.formats.dicom.codecs;

import java.io.IOException;

/** Finds the codec of a transfer syntax. */
public final class FrameCodecs {
  private FrameCodecs() {}

  /** Returns the codec of an encapsulated transfer syntax, or refuses it by name. */
  public static FrameCodec of(String transferSyntaxUid) throws IOException {
    throw new IOException("its transfer syntax " + transferSyntaxUid + " cannot be read");
  }
}
