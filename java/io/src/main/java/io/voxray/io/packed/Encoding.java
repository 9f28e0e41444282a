package io.voxray.io.packed;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** How samples are stored in files. An instance serves one volume, and may remember its place. */
public interface Encoding {
  /** The skip that means "the samples are the last bytes". */
  long AT_END = -1;

  /** Returns the encoding of a file that may have been compressed whole, whatever its name. */
  static Encoding ofWhole(Path file) throws IOException {
    FileTail data = new FileTail(file, 0);
    return data.startsWith(GzipEncoding.MAGIC)
        ? new GzipEncoding()
        : data.startsWith(Bzip2Encoding.MAGIC) ? new Bzip2Encoding() : new RawEncoding();
  }

  /** Returns the first bytes of such a file: fewer if there are no more. */
  static ByteBuffer head(Path file, int count) throws IOException {
    try (InputStream in = ofWhole(file).decode(new FileTail(file, 0))) {
      return ByteBuffer.wrap(in.readNBytes(count));
    }
  }

  InputStream decode(FileTail data) throws IOException;

  /**
   * Finds the samples, and refuses a file too short for them before anything is allocated.
   *
   * @param skip the decoded bytes before the first sample, or {@link #AT_END}
   * @param bytes the decoded bytes that the samples take
   */
  Bytes locate(FileTail data, long skip, long bytes) throws IOException;
}
