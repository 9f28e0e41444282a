package io.voxray.io.packed;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * An encoding that decodes only forward. It keeps its place, so slabs and time points in order take
 * one pass. It keeps a few places, for channels that are read in turn.
 */
abstract class StreamEncoding implements Encoding {
  private static final int MOST_PASSES = 8;

  /** A claim of more bytes than this, at more than this ratio, is checked before it is believed. */
  private static final long TRUSTED_BYTES = 256 << 20;

  private static final int TRUSTED_RATIO = 64;

  private final List<Pass> idle = new ArrayList<>();
  private final String name;
  private final double bestRatio;

  /** The best ratio is the most decoded bytes that one encoded byte can give. */
  StreamEncoding(String name, double bestRatio) {
    this.name = name;
    this.bestRatio = bestRatio;
  }

  /** Returns whether data may be taken, without decoding it, to give so many bytes. */
  boolean seemsToHold(FileTail data, long bytes) throws IOException {
    return bytes <= TRUSTED_BYTES || bytes / TRUSTED_RATIO <= data.size();
  }

  @Override
  public Bytes locate(FileTail data, long skip, long bytes) throws IOException {
    if ((double) bytes > bestRatio * (double) (data.size() + 1)) {
      throw new IOException(
          "is truncated: the header needs %s bytes of voxels, which %s bytes of %s cannot hold"
              .formatted(bytes, data.size(), name));
    }
    if (skip != AT_END && seemsToHold(data, skip + bytes)) {
      return new Decoded(new Payload(data, skip, bytes));
    }
    try (InputStream in = decode(data)) {
      long size = Pass.drain(in, skip == AT_END ? Long.MAX_VALUE : skip + bytes);
      return new Decoded(Payload.within(data, size, skip, bytes));
    }
  }

  private synchronized Optional<Pass> takeNearest(Payload payload, long position) {
    Optional<Pass> nearest =
        idle.stream()
            .filter(pass -> pass.canReach(payload, position))
            .max(Comparator.comparingLong(Pass::position));
    nearest.ifPresent(idle::remove);
    return nearest;
  }

  private synchronized void giveBack(Pass pass) {
    idle.add(pass);
    if (idle.size() > MOST_PASSES) {
      idle.remove(0);
    }
  }

  private final class Decoded implements Bytes {
    private final Payload payload;

    Decoded(Payload payload) {
      this.payload = payload;
    }

    @Override
    public void read(long position, ByteBuffer into) throws IOException {
      Optional<Pass> nearest = takeNearest(payload, position);
      Pass pass = nearest.isPresent() ? nearest.get() : new Pass(payload, decode(payload.data()));
      pass.read(position, into);
      giveBack(pass);
    }

    @Override
    public boolean seeks() {
      return payload.bytes() <= Pass.PAGE_BYTES;
    }
  }
}
