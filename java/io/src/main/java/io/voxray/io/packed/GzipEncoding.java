package io.voxray.io.packed;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/** Voxels compressed with gzip, in one member or many. */
public final class GzipEncoding extends StreamEncoding {
  /** Deflate cannot pack more than 258 bytes into 2 bits. */
  private static final int BEST_RATIO = 1032;

  @Override
  public Payload locate(FileTail data, long skip, long bytes) throws IOException {
    if (bytes / BEST_RATIO > data.size() || data.size() < Integer.BYTES) {
      throw new IOException(
          "is truncated: the header needs %s bytes of voxels, which %s bytes of gzip cannot hold"
              .formatted(bytes, data.size()));
    }
    if (skip != AT_END && recordedSize(data) == (int) (skip + bytes)) {
      return new Payload(data, skip, bytes);
    }
    // The file is short, padded or in several members, and only decoding it tells which.
    try (InputStream in = decode(data)) {
      long size = drain(in, skip == AT_END ? Long.MAX_VALUE : skip + bytes);
      return Encoding.within(data, size, skip, bytes);
    }
  }

  /** Returns the low 32 bits of the last member's decoded size. */
  private static int recordedSize(FileTail data) throws IOException {
    try (var in = new DataInputStream(data.afterBytes(data.size() - Integer.BYTES).stream())) {
      return Integer.reverseBytes(in.readInt());
    }
  }

  @Override
  InputStream decode(FileTail data) throws IOException {
    return new GZIPInputStream(data.stream(), FileTail.BUFFER_BYTES);
  }
}
