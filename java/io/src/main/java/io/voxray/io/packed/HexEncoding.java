package io.voxray.io.packed;

import static io.voxray.io.support.FileErrors.quote;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.HexFormat;

/** Bytes as pairs of hexadecimal digits, with white space anywhere. */
public final class HexEncoding extends StreamEncoding {
  public HexEncoding() {
    super("hex", 0.5);
  }

  @Override
  public InputStream decode(FileTail data) {
    InputStream text = data.stream();
    return new BlockInputStream() {
      @Override
      int fill(ByteBuffer into) throws IOException {
        int start = into.position();
        while (into.hasRemaining()) {
          int value = nextDigit(text) << 4 | nextDigit(text);
          if (value < 0) {
            break;
          }
          into.put((byte) value);
        }
        return into.position() > start ? into.position() - start : -1;
      }
    };
  }

  private static int nextDigit(InputStream text) throws IOException {
    int next = text.read();
    while (Character.isWhitespace(next)) {
      next = text.read();
    }
    if (next >= 0 && !HexFormat.isHexDigit(next)) {
      throw new IOException(quote(Character.toString(next)) + " is not a hexadecimal digit");
    }
    return next < 0 ? -1 : HexFormat.fromHexDigit(next);
  }
}
