package io.voxray.io.formats.metaimage;

import static io.voxray.io.support.FileErrors.quote;

import io.voxray.Limits;
import io.voxray.io.packed.FileTail;
import io.voxray.io.packed.HeaderLines;
import io.voxray.io.support.Numbers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The fields of a MetaImage header, as text. */
final class MetaImageHeader {
  static final String DATA_FILE = "ElementDataFile";

  private final Map<String, String> fields = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final HeaderLines lines;

  /** Reads up to the field that names the data, which is the last. */
  MetaImageHeader(Path file) throws IOException {
    lines = new HeaderLines(file);
    while (!fields.containsKey(DATA_FILE)) {
      String line = lines.next();
      if (line == null) {
        throw missing(DATA_FILE);
      }
      String[] parts = line.split("[=:]", 2);
      if (parts.length == 2) {
        fields.put(parts[0].strip(), parts[1].strip());
      } else if (!line.isBlank() && !line.strip().matches("(#|//).*")) {
        throw new IOException("the header line " + quote(line) + " is not a MetaImage field");
      }
    }
  }

  /** Returns what follows the header. */
  FileTail rest() {
    return lines.rest();
  }

  /** Returns the lines that follow the header. */
  List<String> listedFiles() throws IOException {
    List<String> names = new ArrayList<>();
    for (String line = lines.next(); line != null; line = lines.next()) {
      if (!line.isBlank()) {
        names.add(line.strip());
      }
    }
    return names;
  }

  /** Returns a field that goes by any of several names. */
  Optional<String> text(String... names) {
    return Arrays.stream(names).filter(fields::containsKey).findFirst().map(fields::get);
  }

  String required(String name) throws IOException {
    return text(name).orElseThrow(() -> missing(name));
  }

  boolean flag(boolean ifAbsent, String... names) {
    return text(names).map(text -> text.matches("[Tt1].*")).orElse(ifAbsent);
  }

  long whole(String name, long ifAbsent, long least, long most) throws IOException {
    return Numbers.whole(name, text(name).orElse(Long.toString(ifAbsent)), least, most);
  }

  /** Returns as many numbers as there are defaults. */
  double[] reals(double[] ifAbsent, String... names) throws IOException {
    Optional<String> text = text(names);
    if (text.isEmpty()) {
      return ifAbsent;
    }
    String[] words = words(names[0], text.get(), ifAbsent.length);
    double[] values = new double[ifAbsent.length];
    for (int n = 0; n < values.length; n++) {
      values[n] = Numbers.real(names[0], words[n]);
    }
    return values;
  }

  int[] sizes() throws IOException {
    int[] sizes = new int[(int) Numbers.whole("NDims", required("NDims"), 2, 4)];
    String[] words = words("DimSize", required("DimSize"), sizes.length);
    for (int n = 0; n < sizes.length; n++) {
      sizes[n] = (int) Numbers.whole("DimSize", words[n], 1, Limits.VOLUME_SIDE);
    }
    return sizes;
  }

  private static String[] words(String name, String text, int count) throws IOException {
    String[] words = text.split("\\s+", count + 1);
    if (words.length != count) {
      throw new IOException("\"%s\" takes %s numbers, not %s".formatted(name, count, quote(text)));
    }
    return words;
  }

  private static IOException missing(String name) {
    return new IOException("the header has no \"" + name + "\" field");
  }
}
