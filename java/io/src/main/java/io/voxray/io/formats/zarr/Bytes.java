package io.voxray.io.formats.zarr;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;

/** Bytes that can be read at any offset: a file, an array, or a view of other bytes. */
record Bytes(long size, Reader reader) {
  /** Fills what remains of a buffer, from an offset that has been checked. */
  interface Reader {
    void read(long offset, ByteBuffer into) throws IOException;
  }

  static Bytes of(byte[] array) {
    return new Bytes(
        array.length, (offset, into) -> into.put(array, (int) offset, into.remaining()));
  }

  static Bytes of(FileChannel file) throws IOException {
    return new Bytes(
        file.size(),
        (offset, into) -> {
          long shift = offset - into.position();
          while (into.hasRemaining()) {
            if (file.read(into, shift + into.position()) < 0) {
              throw new EOFException();
            }
          }
        });
  }

  Bytes slice(long start, long length) throws EOFException {
    check(start, length);
    return new Bytes(length, (offset, into) -> reader.read(start + offset, into));
  }

  /** Returns a little-endian copy of a part. */
  ByteBuffer copy(long start, int length) throws IOException {
    check(start, length);
    ByteBuffer copy = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    reader.read(start, copy);
    return copy.flip();
  }

  private void check(long start, long length) throws EOFException {
    if (start < 0 || length < 0 || length > size - start) {
      throw new EOFException();
    }
  }

  /** Returns a stream that skips without reading. */
  InputStream stream() {
    return new InputStream() {
      private long position;

      @Override
      public int read() throws IOException {
        return position < size ? Byte.toUnsignedInt(copy(position++, 1).get()) : -1;
      }

      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        int count = Math.min(length, available());
        reader.read(position, ByteBuffer.wrap(into, offset, count));
        position += count;
        return count == 0 && length > 0 ? -1 : count;
      }

      @Override
      public long skip(long wanted) {
        long count = Math.min(Math.max(wanted, 0), size - position);
        position += count;
        return count;
      }

      @Override
      public int available() {
        return (int) Math.min(size - position, Integer.MAX_VALUE);
      }
    };
  }
}
