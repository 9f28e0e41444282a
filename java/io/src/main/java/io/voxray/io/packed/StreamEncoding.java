package io.voxray.io.packed;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** An encoding that decodes only forward. It keeps its place, so slabs in order take one pass. */
abstract class StreamEncoding implements Encoding {
  /** The most decoded bytes that may follow the voxels. A small file can inflate to gigabytes. */
  static final int MOST_SURPLUS = 1 << 20;

  private @Nullable Pass pass;

  abstract InputStream decode(FileTail data) throws IOException;

  @Override
  public final synchronized void read(Payload payload, Runs runs, ByteBuffer into)
      throws IOException {
    if (pass == null || !pass.payload.equals(payload) || pass.position > runs.first()) {
      endPass();
      pass = new Pass(payload, decode(payload.data()));
    }
    boolean resumable = false;
    try {
      for (int run = 0; run < runs.count(); run++) {
        pass.copy(runs.start(run), runs.length(), into);
      }
      if (pass.position == payload.bytes()) {
        // A checksum is only verified at the end of its stream.
        drain(pass.in, 0);
      } else {
        resumable = true;
      }
    } finally {
      if (!resumable) {
        endPass();
      }
    }
  }

  @Override
  public final boolean seeks() {
    return false;
  }

  /** Reads a stream to its end and returns its length, unless that is far beyond what is needed. */
  static long drain(InputStream in, long needed) throws IOException {
    byte[] block = new byte[FileTail.BUFFER_BYTES];
    long length = 0;
    for (int count = in.read(block); count >= 0; count = in.read(block)) {
      length += count;
      if (length - needed > MOST_SURPLUS) {
        throw new IOException(
            "more than "
                + (MOST_SURPLUS >> 20)
                + " MiB of data follows the voxels; check \"sizes\" and \"type\"");
      }
    }
    return length;
  }

  private void endPass() throws IOException {
    Pass ended = pass;
    pass = null;
    if (ended != null) {
      ended.in.close();
    }
  }

  private static final class Pass {
    final Payload payload;
    final InputStream in;
    final byte[] block = new byte[FileTail.BUFFER_BYTES];
    long position;

    Pass(Payload payload, InputStream in) {
      this.payload = payload;
      this.in = in;
      position = -payload.skip();
    }

    void copy(long start, int length, ByteBuffer into) throws IOException {
      while (position < start) {
        advanceTowards(start);
      }
      while (position < start + length) {
        into.put(block, 0, advanceTowards(start + length));
      }
    }

    private int advanceTowards(long end) throws IOException {
      int count = in.read(block, 0, (int) Math.min(end - position, block.length));
      if (count < 0) {
        throw new EOFException();
      }
      position += count;
      return count;
    }
  }
}
