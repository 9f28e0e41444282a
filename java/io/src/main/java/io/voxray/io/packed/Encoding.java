package io.voxray.io.packed;

import java.io.IOException;
import java.nio.ByteBuffer;

/** How voxels are stored in files. An instance serves one volume, and may remember its place. */
public interface Encoding {
  /** The skip that means "the voxels are the last bytes". */
  long AT_END = -1;

  /** Equal runs of bytes, equally spaced, counted from a payload's first voxel. */
  record Runs(long first, int length, long stride, int count) {
    long start(int run) {
      return first + run * stride;
    }
  }

  /** Finds the voxels, and refuses a file too short for them before anything is allocated. */
  Payload locate(FileTail data, long skip, long bytes) throws IOException;

  /** Appends the runs to a buffer. */
  void read(Payload payload, Runs runs, ByteBuffer into) throws IOException;

  /** Returns whether reads cost the same in any order. */
  boolean seeks();

  /** Places the voxels in data whose decoded size is known. */
  static Payload within(FileTail data, long size, long skip, long bytes) throws IOException {
    long held = Math.max(size - Math.max(skip, 0), 0);
    if (held < bytes) {
      throw new IOException(
          "is truncated: the header needs %s bytes of voxels, and there are %s"
              .formatted(bytes, held));
    }
    return new Payload(data, skip == AT_END ? size - bytes : skip, bytes);
  }
}
