package io.voxray.io.packed;

import java.io.InputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** Samples compressed as one zlib stream, which does not record its size. */
public final class ZlibEncoding extends StreamEncoding {
  /** Deflate cannot pack more than 258 bytes into 2 bits. */
  static final int BEST_RATIO = 1032;

  public ZlibEncoding() {
    super("zlib", BEST_RATIO);
  }

  @Override
  public InputStream decode(FileTail data) {
    return new InflaterInputStream(data.stream(), new Inflater(), FileTail.BUFFER_BYTES) {
      @Override
      public void close() {
        inf.end();
      }
    };
  }
}
