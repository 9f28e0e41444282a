package io.voxray.io.support;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.zip.ZipException;

/** Gives every failure the form "FILE: cause". The JDK's messages lack one half or the other. */
public final class FileErrors {
  private FileErrors() {}

  public static IOException about(Path file, Exception cause) {
    IOException named =
        cause instanceof NoSuchFileException
            ? new NoSuchFileException(file.toString(), null, reason(cause))
            : new IOException(file + ": " + reason(cause));
    named.initCause(cause);
    return named;
  }

  public static String reason(Exception e) {
    if (e instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (e instanceof AccessDeniedException) {
      return "permission denied";
    } else if (e instanceof FileSystemException failure && failure.getReason() != null) {
      return failure.getReason();
    } else if (e instanceof EOFException) {
      return "the data ends early; the file is truncated";
    } else if (e instanceof ZipException) {
      return "the compressed data is corrupt (" + e.getMessage() + ")";
    }
    return String.valueOf(e.getMessage());
  }

  /** Returns the size of a regular file. A pipe or a device could block, or never end. */
  public static long sizeOfRegular(Path file) throws IOException {
    BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
    if (!attributes.isRegularFile()) {
      throw new IOException(attributes.isDirectory() ? "is a folder" : "is not a regular file");
    }
    return attributes.size();
  }

  /** Quotes text from a file for a one-line message. */
  public static String quote(String text) {
    String start = text.length() > 60 ? text.substring(0, 60) + "..." : text;
    return '"' + start.replaceAll("\\p{Cc}", "?") + '"';
  }
}
