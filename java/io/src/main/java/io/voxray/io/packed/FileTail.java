package io.voxray.io.packed;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file, from an offset to its end. */
public record FileTail(Path file, long start) {
  public static final int BUFFER_BYTES = 1 << 16;

  public long size() throws IOException {
    return Math.max(Files.size(file) - start, 0);
  }

  /** Returns whether it starts with some Latin-1 text. */
  public boolean startsWith(String magic) throws IOException {
    try (InputStream in = new Reopening()) {
      return new String(in.readNBytes(magic.length()), ISO_8859_1).equals(magic);
    }
  }

  public FileTail afterBytes(long count) {
    return new FileTail(file, start + count);
  }

  public FileTail afterLines(long count) throws IOException {
    long bytes = 0;
    try (InputStream in = stream()) {
      for (long lines = 0; lines < count; bytes++) {
        int next = in.read();
        if (next < 0) {
          throw new EOFException();
        }
        lines += next == '\n' ? 1 : 0;
      }
    }
    return afterBytes(bytes);
  }

  /** Returns a stream that opens the file for each refill, so dropping it leaks no handle. */
  public InputStream stream() {
    return new BufferedInputStream(new Reopening(), BUFFER_BYTES);
  }

  private final class Reopening extends BlockInputStream {
    private long position = start;

    @Override
    int fill(ByteBuffer into) throws IOException {
      try (FileChannel channel = FileChannel.open(file)) {
        int count = channel.read(into, position);
        position += Math.max(count, 0);
        return count;
      }
    }

    /** GZIPInputStream asks this before it looks for another member. */
    @Override
    public int available() throws IOException {
      return (int) Math.min(new FileTail(file, position).size(), Integer.MAX_VALUE);
    }
  }
}
