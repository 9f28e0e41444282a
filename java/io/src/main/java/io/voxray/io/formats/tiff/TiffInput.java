package io.voxray.io.formats.tiff;

import io.voxray.io.support.FileBytes;
import io.voxray.io.support.FileErrors;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Set;

/** An open classic or BigTIFF file, whose reads are checked against its size. */
final class TiffInput implements Closeable {
  private static final int BIG_TIFF = 43;

  private final FileChannel channel;
  private final long size;
  private final ByteOrder order;
  private final int offsetBytes;

  private TiffInput(FileChannel channel, long size) throws IOException {
    this.channel = channel;
    this.size = size;
    ByteBuffer head = ByteBuffer.allocate(4);
    fill(0, head);
    if (!isTiff(head)) {
      throw new IOException("is not a TIFF file");
    }
    order = head.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    offsetBytes = head.order(order).getShort(2) == BIG_TIFF ? Long.BYTES : Integer.BYTES;
  }

  static TiffInput open(Path file) throws IOException {
    long size = FileErrors.sizeOfRegular(file);
    FileChannel channel = FileChannel.open(file);
    try {
      return new TiffInput(channel, size);
    } catch (IOException e) {
      channel.close();
      throw e;
    }
  }

  static boolean isTiff(ByteBuffer head) {
    return head.limit() >= Integer.BYTES
        && Set.of(0x49492A00, 0x49492B00, 0x4D4D002A, 0x4D4D002B).contains(head.getInt(0));
  }

  ByteOrder order() {
    return order;
  }

  int offsetBytes() {
    return offsetBytes;
  }

  /** Reads an offset or a count, which is wider in BigTIFF. */
  long offset(ByteBuffer from) {
    return offsetBytes == Long.BYTES ? from.getLong() : Integer.toUnsignedLong(from.getInt());
  }

  Directory firstDirectory() throws IOException {
    long first = offset(read(offsetBytes, offsetBytes));
    if (first == 0) {
      throw new IOException("has no pages; it may not have been written to its end");
    }
    return new Directory(this, first);
  }

  boolean holds(long start, long bytes) {
    return start >= 0 && bytes >= 0 && bytes <= size - start;
  }

  void require(long start, long bytes) throws EOFException {
    if (!holds(start, bytes)) {
      throw new EOFException();
    }
  }

  ByteBuffer read(long start, long bytes) throws IOException {
    require(start, bytes);
    if (bytes > Integer.MAX_VALUE - 8) {
      throw new IOException("has a tag, strip or tile of more than 2 GiB");
    }
    ByteBuffer buffer = ByteBuffer.allocate((int) bytes).order(order);
    fill(start, buffer);
    return buffer.flip();
  }

  /** Fills a buffer that is at position 0. */
  void fill(long start, ByteBuffer into) throws IOException {
    FileBytes.read(channel, start, into);
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
