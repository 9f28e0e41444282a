package io.voxray.io.packed;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/**
 * Voxels as they are in memory, read straight into the caller's buffer by any number of threads.
 */
public final class RawEncoding implements Encoding {
  @Override
  public Payload locate(FileTail data, long skip, long bytes) throws IOException {
    return Encoding.within(data, data.size(), skip, bytes);
  }

  @Override
  public void read(Payload payload, Runs runs, ByteBuffer into) throws IOException {
    try (FileChannel channel = FileChannel.open(payload.data().file())) {
      for (int run = 0; run < runs.count(); run++) {
        long start = payload.data().start() + payload.skip() + runs.start(run);
        ByteBuffer target = into.slice(into.position(), runs.length());
        while (target.hasRemaining()) {
          if (channel.read(target, start + target.position()) < 0) {
            throw new EOFException();
          }
        }
        into.position(into.position() + runs.length());
      }
    }
  }

  @Override
  public boolean seeks() {
    return true;
  }
}
