package io.voxray.io.presets;

import io.voxray.Preset;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An ImageJ lookup table: bare bytes, bytes behind NIH Image's header, or text. */
final class ImageJLut {
  private static final int COLORS = 256;
  private static final int ICOL = 0x49434F4C;
  private static final int HEADER_BYTES = 32;
  private static final int COUNT_AT = 6;

  /** ImageJ takes files of these sizes as bare bytes. No table in text is so short. */
  private static final Set<Integer> BARE_SIZES = Set.of(3 * COLORS, 970);

  private static final List<String> CHANNELS = List.of("red", "green", "blue");

  private ImageJLut() {}

  static Preset read(byte[] bytes) throws IOException {
    ByteBuffer file = ByteBuffer.wrap(bytes);
    Table table;
    if (bytes.length >= HEADER_BYTES && file.getInt(0) == ICOL) {
      table = planes(bytes, HEADER_BYTES, file.getChar(COUNT_AT));
    } else if (BARE_SIZES.contains(bytes.length)) {
      table = planes(bytes, 0, COLORS);
    } else {
      table = text(Text.lines(bytes));
    }
    return ImportedPreset.ofColors(table.toColors(ColorSpace.RGB));
  }

  /** All reds come first, then all greens, then all blues. */
  private static Table planes(byte[] bytes, int start, int count) throws IOException {
    if (bytes.length < start + 3 * count) {
      throw new IOException("is too short for its " + count + " colours");
    }
    Table table = new Table("LUT");
    for (int n = 0; n < count; n++) {
      int red = start + n;
      table.add(
          n,
          IntStream.range(0, 3).mapToDouble(c -> (bytes[red + c * count] & 255) / 255.0).toArray());
    }
    return table;
  }

  private static Table text(List<String> lines) throws IOException {
    List<List<String>> all =
        lines.stream().map(ImageJLut::cells).filter(row -> !row.isEmpty()).toList();
    List<List<String>> rows =
        all.stream().dropWhile(row -> !row.get(0).matches("[-+]?[\\d.].*")).toList();
    if (rows.size() != COLORS) {
      throw new IOException(
          "is not an ImageJ LUT, which is 768 bytes or 256 rows of red, green and blue");
    }
    List<String> heads = all.size() > COLORS ? all.get(all.size() - COLORS - 1) : List.of();
    if (heads.size() != rows.get(0).size() || !heads.containsAll(CHANNELS)) {
      heads = rows.get(0).size() > 3 ? List.of("index", "red", "green", "blue") : CHANNELS;
    }
    List<double[]> colors = new ArrayList<>();
    for (List<String> row : rows) {
      colors.add(color(row, heads, colors.size()));
    }
    double full =
        colors.stream().flatMapToDouble(Arrays::stream).allMatch(level -> level <= 1) ? 1 : 255;
    Table table = new Table("LUT");
    for (int n = 0; n < COLORS; n++) {
      table.add(n, Arrays.stream(colors.get(n)).map(level -> level / full).toArray());
    }
    return table;
  }

  private static double[] color(List<String> row, List<String> heads, int index)
      throws IOException {
    String name = "row " + (index + 1);
    if (row.size() != heads.size()) {
      throw new IOException("%s has %s columns, not %s".formatted(name, row.size(), heads.size()));
    }
    return Text.numbers(name, CHANNELS.stream().map(heads::indexOf).map(row::get).toList());
  }

  private static List<String> cells(String line) {
    return Stream.of(line.toLowerCase(Locale.ROOT).split("[\\s,;\"]+"))
        .filter(cell -> !cell.isEmpty())
        .toList();
  }
}
