package io.voxray.io.spi;

import io.voxray.io.support.FileErrors;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/** A file or folder, with its first bytes read once for all formats to judge. */
public final class Probe {
  private static final int HEAD_BYTES = 4096;

  private final Path path;
  private final boolean folder;
  private final byte[] head;

  private Probe(Path path, boolean folder, byte[] head) {
    this.path = path;
    this.folder = folder;
    this.head = head;
  }

  /** Looks at a folder or a regular file, and refuses anything else. */
  public static Probe of(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      return new Probe(path, true, new byte[0]);
    }
    FileErrors.sizeOfRegular(path);
    try (InputStream in = Files.newInputStream(path)) {
      return new Probe(path, false, in.readNBytes(HEAD_BYTES));
    }
  }

  /** Returns the path as the user gave it. */
  public Path path() {
    return path;
  }

  /** Returns whether it is a folder. */
  public boolean isFolder() {
    return folder;
  }

  /** Returns up to 4,096 bytes from the start of a file; none for a folder. */
  public ByteBuffer head() {
    return ByteBuffer.wrap(head).asReadOnlyBuffer();
  }

  /** Returns whether the head holds some Latin-1 text at an offset. */
  public boolean hasAt(int offset, String magic) {
    byte[] bytes = magic.getBytes(StandardCharsets.ISO_8859_1);
    int end = offset + bytes.length;
    return end <= head.length && Arrays.equals(head, offset, end, bytes, 0, bytes.length);
  }

  /** Returns whether the name, in any case, has one of some lower-case endings. */
  public boolean endsWith(String... endings) {
    String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    return Arrays.stream(endings).anyMatch(name::endsWith);
  }
}
