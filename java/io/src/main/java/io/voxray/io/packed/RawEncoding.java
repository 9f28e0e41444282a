package io.voxray.io.packed;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** Samples as they are in memory, read straight into a buffer by any number of threads. */
public final class RawEncoding implements Encoding {
  @Override
  public InputStream decode(FileTail data) {
    return data.stream();
  }

  @Override
  public Bytes locate(FileTail data, long skip, long bytes) throws IOException {
    return new InFile(data.afterBytes(Payload.within(data, data.size(), skip, bytes).skip()));
  }

  private record InFile(FileTail samples) implements Bytes {
    @Override
    public void read(long position, ByteBuffer into) throws IOException {
      long base = samples.start() + position - into.position();
      try (FileChannel channel = FileChannel.open(samples.file())) {
        while (into.hasRemaining()) {
          if (channel.read(into, base + into.position()) < 0) {
            throw new EOFException();
          }
        }
      }
    }

    @Override
    public boolean seeks() {
      return true;
    }
  }
}
