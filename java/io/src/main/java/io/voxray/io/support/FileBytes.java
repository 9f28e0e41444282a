package io.voxray.io.support;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** Fills the rest of a buffer from a place in a file, which a single read may not do. */
public final class FileBytes {
  private FileBytes() {}

  public static void read(Path file, long start, ByteBuffer into) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      read(channel, start, into);
    }
  }

  public static void read(FileChannel channel, long start, ByteBuffer into) throws IOException {
    long base = start - into.position();
    while (into.hasRemaining()) {
      if (channel.read(into, base + into.position()) < 0) {
        throw new EOFException();
      }
    }
  }
}
