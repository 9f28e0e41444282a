package io.voxray.io.packed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads the lines of a text header, and knows where the data after them starts. */
public final class HeaderLines {
  public static final int MOST_BYTES = 16 << 20;

  private final Path file;
  private final InputStream in;
  private int length;

  public HeaderLines(Path file) {
    this.file = file;
    in = new FileTail(file, 0).stream();
  }

  /** Returns a line without its end or a byte order mark, or null at the end of the file. */
  public @Nullable String next() throws IOException {
    int before = length;
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = in.read(); next >= 0; next = in.read()) {
      if (++length > MOST_BYTES) {
        throw new IOException("the header is longer than " + (MOST_BYTES >> 20) + " MiB");
      }
      if (next == '\n') {
        break;
      }
      line.write(next);
    }
    return length == before ? null : line.toString(UTF_8).replaceAll("^\uFEFF|\r\\z", "");
  }

  /** Returns what follows the lines that have been read. */
  public FileTail rest() {
    return new FileTail(file, length);
  }
}
