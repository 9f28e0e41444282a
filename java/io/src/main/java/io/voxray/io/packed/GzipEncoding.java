package io.voxray.io.packed;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/** Samples compressed with gzip, in one member or many. */
public final class GzipEncoding extends StreamEncoding {
  public static final String MAGIC = "\u001f\u008b\b";

  public GzipEncoding() {
    super("gzip", ZlibEncoding.BEST_RATIO);
  }

  /**
   * The file ends with the low 32 bits of its last member's size. If they disagree, it is short,
   * padded or in several members, and only decoding it tells which.
   */
  @Override
  boolean seemsToHold(FileTail data, long bytes) throws IOException {
    FileTail trailer = data.afterBytes(Math.max(data.size() - Integer.BYTES, 0));
    try (var in = new DataInputStream(trailer.stream())) {
      int surplus = Integer.reverseBytes(in.readInt()) - (int) bytes;
      return surplus >= 0 && surplus <= Pass.MOST_SURPLUS;
    }
  }

  @Override
  public InputStream decode(FileTail data) throws IOException {
    return new GZIPInputStream(data.stream(), FileTail.BUFFER_BYTES);
  }
}
