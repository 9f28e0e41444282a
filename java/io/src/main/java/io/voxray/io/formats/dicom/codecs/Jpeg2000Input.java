package io.voxray.io.formats.dicom.codecs;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * Stops the JPEG 2000 decoder at damaged packets. The exceptions are unchecked, since on an {@code
 * IOException} it either carries on or prints a trace and throws {@code ThreadDeath}.
 */
final class Jpeg2000Input extends MemoryCacheImageInputStream {
  private final int length;
  private long afterFf = -1;

  Jpeg2000Input(byte[] data) {
    super(new ByteArrayInputStream(data));
    length = data.length;
  }

  @Override
  public long length() {
    return length;
  }

  /** Packet headers alone are read by the byte. The decoder loops for ever on 0xFFFF in one. */
  @Override
  public int read() throws IOException {
    checkInside(streamPos + 1);
    boolean followsFf = streamPos == afterFf;
    int next = super.read();
    if (next == 0xFF) {
      if (followsFf) {
        throw new IllegalStateException("a packet header is invalid");
      }
      afterFf = streamPos;
    }
    return next;
  }

  @Override
  public int read(byte[] into, int offset, int count) throws IOException {
    checkInside(streamPos + count);
    return super.read(into, offset, count);
  }

  /** The decoder skips each code block before it allocates the length that the block claims. */
  @Override
  public void seek(long position) throws IOException {
    checkInside(position);
    super.seek(position);
  }

  private void checkInside(long position) {
    if (position > length) {
      throw new IllegalStateException("a packet runs past the end");
    }
  }
}
