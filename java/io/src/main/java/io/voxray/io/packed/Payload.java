package io.voxray.io.packed;

import java.io.IOException;

/**
 * The samples in one file.
 *
 * @param data the encoded bytes
 * @param skip the decoded bytes before the first sample
 * @param bytes the decoded bytes that the samples take
 */
record Payload(FileTail data, long skip, long bytes) {
  /** Places the samples in data whose decoded size is known. */
  static Payload within(FileTail data, long size, long skip, long bytes) throws IOException {
    long held = Math.max(size - Math.max(skip, 0), 0);
    if (held < bytes) {
      throw new IOException(
          "is truncated: the header needs %s bytes of voxels, and there are %s"
              .formatted(bytes, held));
    }
    return new Payload(data, skip == Encoding.AT_END ? size - bytes : skip, bytes);
  }
}
