package io.voxray.io.packed;

import io.airlift.compress.bzip2.BZip2HadoopStreams;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.FileSystemException;

/** Samples compressed with bzip2, in one stream. */
public final class Bzip2Encoding extends StreamEncoding {
  static final String MAGIC = "BZh";

  /** A block gives at most 46 MB, and takes more than 20 bytes. */
  private static final int BEST_RATIO = 2_300_000;

  public Bzip2Encoding() {
    super("bzip2", BEST_RATIO);
  }

  @Override
  public InputStream decode(FileTail data) {
    InputStream in = new BZip2HadoopStreams().createInputStream(data.stream());
    return new BlockInputStream() {
      @Override
      int fill(ByteBuffer into) throws IOException {
        try {
          return in.read(into.array(), into.arrayOffset() + into.position(), into.remaining());
        } catch (FileSystemException e) {
          throw e;
        } catch (IOException | RuntimeException e) {
          // Bad data may also lead the decoder outside its tables.
          throw new IOException("the bzip2 data is truncated, corrupt or in several streams", e);
        }
      }
    };
  }
}
