package io.voxray.io.formats.dicom.codecs;

import java.io.IOException;
import java.nio.ByteBuffer;

/** Decodes compressed frames. Several threads may call it at once. */
public interface FrameCodec {
  /**
   * Fills a buffer from position 0, in the buffer's byte order, and does not move it. Samples are
   * {@code bitsAllocated} wide and interleaved by pixel, and colour is RGB. Only the low BitsStored
   * bits are defined: the caller masks them or extends their sign.
   *
   * @param data the fragments of one frame, joined
   * @throws IOException if the data is damaged, truncated or of another shape
   */
  void decode(byte[] data, FrameShape shape, ByteBuffer into) throws IOException;
}
