package io.voxray.io.formats.zarr;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** Picks runs out of a decoded chunk, from front to back. */
final class Cursor implements ZarrArray.Runs, AutoCloseable {
  private final InputStream in;
  private final ByteBuffer run;
  private long position;

  Cursor(InputStream decoded, ByteBuffer run) {
    in = new BufferedInputStream(decoded, run.capacity());
    this.run = run;
  }

  @Override
  public ByteBuffer at(long offset, int length) throws IOException {
    in.skipNBytes(offset - position);
    if (in.readNBytes(run.array(), run.arrayOffset(), length) < length) {
      throw new EOFException();
    }
    position = offset + length;
    return run;
  }

  /** Goes to the end, where checksums are, and where a chunk of another shape or type shows. */
  void checkEndsAt(long size) throws IOException {
    in.skipNBytes(size - position);
    if (in.read() >= 0) {
      throw new IOException("it holds more than the " + size + " bytes of its shape and type");
    }
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
