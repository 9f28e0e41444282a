package io.voxray.io.formats.tiff;

import io.voxray.io.spi.Contents;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A file's name, cut at its numbers.
 *
 * @param texts what stands before each number, and last the rest, in lower case
 */
public record NumberedName(Path file, List<String> texts, List<BigDecimal> numbers) {
  private static final Pattern DIGITS = Pattern.compile("\\d+");

  public static NumberedName of(Path file) {
    String name = folded(file);
    return new NumberedName(
        file,
        List.of(DIGITS.split(name, -1)),
        DIGITS
            .matcher(name)
            .results()
            .map(run -> new BigDecimal(run.group()).stripTrailingZeros())
            .toList());
  }

  /** Returns the name of a file in lower case, and with one spelling of its ending. */
  public static String folded(Path file) {
    return String.valueOf(file.getFileName())
        .toLowerCase(Locale.ROOT)
        .replaceFirst("\\.tiff$", ".tif")
        .replaceFirst("\\.jpeg$", ".jpg");
  }

  /** Adds a warning to a single slice that seems to be one of a sequence. */
  public static Contents alone(Path file, Contents contents) {
    if (contents.voxels().at(0, 0).grid().depth() > 1 || !of(file).hasSiblings()) {
      return contents;
    }
    return contents.withWarnings(
        List.of(
            "this is one of several numbered images; name its folder to open them as a volume"));
  }

  /** Returns the name of the file. */
  public String name() {
    return String.valueOf(file.getFileName());
  }

  /** Returns whether two names differ in nothing but case, leading zeros or the like. */
  public boolean repeats(NumberedName other) {
    return texts.equals(other.texts) && numbers.equals(other.numbers);
  }

  private boolean hasSiblings() {
    try (Stream<Path> files = Files.list(file.toAbsolutePath().resolveSibling(""))) {
      return files.map(NumberedName::of).anyMatch(n -> n.texts.equals(texts) && !repeats(n));
    } catch (IOException | UncheckedIOException e) {
      // A folder that cannot be listed could not be opened as a volume either.
      return false;
    }
  }
}
