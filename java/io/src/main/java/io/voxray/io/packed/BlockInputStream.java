package io.voxray.io.packed;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** A stream that makes its bytes a block at a time. */
abstract class BlockInputStream extends InputStream {
  /** Adds at least one byte to a buffer that has room. Returns how many, or -1 at the end. */
  abstract int fill(ByteBuffer into) throws IOException;

  @Override
  public final int read(byte[] into, int offset, int length) throws IOException {
    return length == 0 ? 0 : fill(ByteBuffer.wrap(into, offset, length));
  }

  @Override
  public final int read() throws IOException {
    ByteBuffer one = ByteBuffer.allocate(1);
    return fill(one) < 0 ? -1 : Byte.toUnsignedInt(one.get(0));
  }
}
