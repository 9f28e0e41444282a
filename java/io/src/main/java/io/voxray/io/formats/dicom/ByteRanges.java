package io.voxray.io.formats.dicom;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** Bytes that can be read from any offset. */
interface ByteRanges {
  /** Fills the rest of a buffer, and leaves its position where it was. */
  void read(long offset, ByteBuffer into) throws IOException;

  static ByteRanges of(Path file) {
    return (offset, into) -> {
      try (FileChannel channel = FileChannel.open(file)) {
        ByteBuffer rest = into.slice();
        while (rest.hasRemaining()) {
          if (channel.read(rest, offset + rest.position()) < 0) {
            throw new EOFException();
          }
        }
      }
    };
  }
}
