package io.voxray.io.packed;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps what was decoded for as long as the heap has room for it. */
final class CachedBytes implements Bytes {
  /** Small enough that the collector takes a page for an ordinary object. */
  private static final int PAGE_BYTES = 1 << 18;

  private final Map<Long, SoftReference<byte[]>> pages = new ConcurrentHashMap<>();
  private final Bytes source;
  private final long size;

  CachedBytes(Bytes source, long size) {
    this.source = source;
    this.size = size;
  }

  @Override
  public void read(long position, ByteBuffer into) throws IOException {
    long at = position;
    while (into.hasRemaining()) {
      int offset = (int) (at % PAGE_BYTES);
      int count = Math.min(into.remaining(), PAGE_BYTES - offset);
      into.put(page(at - offset), offset, count);
      at += count;
    }
  }

  private byte[] page(long start) throws IOException {
    SoftReference<byte[]> kept = pages.get(start);
    byte[] page = kept == null ? null : kept.get();
    if (page == null) {
      page = new byte[(int) Math.min(size - start, PAGE_BYTES)];
      source.read(start, ByteBuffer.wrap(page));
      pages.put(start, new SoftReference<>(page));
    }
    return page;
  }

  @Override
  public boolean seeks() {
    return source.seeks();
  }
}
