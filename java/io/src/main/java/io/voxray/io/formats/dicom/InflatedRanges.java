package io.voxray.io.formats.dicom;

import io.voxray.io.packed.FileTail;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.SoftReference;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/**
 * The frames of a deflated file, which can be read only forwards. Those that are passed over are
 * kept while memory allows, since slices may be asked for in another order than the file's.
 */
final class InflatedRanges implements ByteRanges {
  private final FileTail deflated;
  private final long start;
  private final long total;
  private final Map<Long, SoftReference<byte[]>> passed = new HashMap<>();
  private InputStream in = InputStream.nullInputStream();
  private long next = Long.MAX_VALUE;

  /** Offsets count from {@code start} in the inflated data, and ranges are whole frames. */
  InflatedRanges(FileTail deflated, long start, PixelFormat format) {
    this.deflated = deflated;
    this.start = start;
    total = (long) format.frames() * format.plainBytes();
  }

  @Override
  public synchronized void read(long offset, ByteBuffer into) throws IOException {
    SoftReference<byte[]> kept = passed.remove(offset);
    byte[] frame = kept == null ? null : kept.get();
    into.put(into.position(), frame == null ? inflate(offset, into.remaining()) : frame);
  }

  private byte[] inflate(long offset, int size) throws IOException {
    long at = next;
    // A failure leaves the stream at an unknown place.
    next = Long.MAX_VALUE;
    if (at > offset) {
      in.close();
      in = ElementInput.inflated(deflated.stream());
      in.skipNBytes(start);
      at = 0;
    }
    for (; at < offset; at += size) {
      passed.put(at, new SoftReference<>(take(size)));
    }
    byte[] frame = take(size);
    next = offset + size;
    if (next == total) {
      in.close();
      in = InputStream.nullInputStream();
    }
    return frame;
  }

  private byte[] take(int size) throws IOException {
    byte[] frame = in.readNBytes(size);
    if (frame.length < size) {
      throw new EOFException();
    }
    return frame;
  }
}
