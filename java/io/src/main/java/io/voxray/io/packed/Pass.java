package io.voxray.io.packed;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One run through a stream, a page at a time. Another thread decodes the next page while the caller
 * converts and uploads this one. A pass holds no file open, so it may simply be dropped.
 */
final class Pass {
  static final int PAGE_BYTES = 1 << 20;

  /** The most decoded bytes that may follow the samples. A small file can inflate to gigabytes. */
  static final int MOST_SURPLUS = 1 << 20;

  private final Payload payload;
  private final InputStream in;
  private long start;
  private byte[] page;
  private @Nullable CompletableFuture<byte[]> next;

  Pass(Payload payload, InputStream in) throws IOException {
    this.payload = payload;
    this.in = in;
    in.skipNBytes(payload.skip());
    page = decode(0, new byte[0]);
    decodeAhead(new byte[0]);
  }

  long position() {
    return start;
  }

  boolean canReach(Payload wanted, long position) {
    return payload.equals(wanted) && start <= position;
  }

  void read(long position, ByteBuffer into) throws IOException {
    long at = position;
    while (into.hasRemaining()) {
      while (at >= start + page.length) {
        turnPage();
      }
      int count = (int) Math.min(into.remaining(), start + page.length - at);
      into.put(page, (int) (at - start), count);
      at += count;
    }
  }

  private void turnPage() throws IOException {
    if (next == null) {
      throw new EOFException();
    }
    byte[] spare = page;
    try {
      page = next.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof IOException failure) {
        throw failure;
      }
      throw e;
    }
    start += spare.length;
    decodeAhead(spare);
  }

  private void decodeAhead(byte[] spare) {
    long from = start + page.length;
    Supplier<byte[]> task =
        () -> {
          try {
            return decode(from, spare);
          } catch (IOException e) {
            throw new CompletionException(e);
          }
        };
    next = from < payload.bytes() ? CompletableFuture.supplyAsync(task) : null;
  }

  private byte[] decode(long from, byte[] spare) throws IOException {
    int length = (int) Math.min(payload.bytes() - from, PAGE_BYTES);
    byte[] bytes = spare.length == length ? spare : new byte[length];
    if (in.readNBytes(bytes, 0, length) < length) {
      throw new EOFException();
    }
    if (from + length == payload.bytes()) {
      // A checksum is only verified at the end of its stream.
      drain(in, 0);
      in.close();
    }
    return bytes;
  }

  /** Reads a stream to its end and returns its length, unless that is far beyond what is needed. */
  static long drain(InputStream in, long needed) throws IOException {
    byte[] block = new byte[FileTail.BUFFER_BYTES];
    long length = 0;
    for (int count = in.read(block); count >= 0; count = in.read(block)) {
      length += count;
      if (length - needed > MOST_SURPLUS) {
        throw new IOException(
            "more than %s MiB of data follows the voxels; check the header's size and type"
                .formatted(MOST_SURPLUS >> 20));
      }
    }
    return length;
  }
}
