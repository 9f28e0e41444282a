package io.voxray.io.formats.nrrd;

import static io.voxray.io.support.FileErrors.quote;

import io.voxray.Limits;
import io.voxray.io.packed.FileTail;
import io.voxray.io.packed.HeaderLines;
import io.voxray.io.support.Numbers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The fields of a NRRD header, as text. */
final class NrrdHeader {
  private static final int MOST_AXES = 16;

  /** A misspelt field is refused, since passing over it could misplace the volume. */
  private static final Set<String> FIELDS =
      Set.of(
          ("axismaxs axismins blocksize byteskip centers content datafile dimension encoding"
                  + " endian kinds labels lineskip max measurementframe min number oldmax oldmin"
                  + " sampleunits sizes space spacedimension spacedirections spaceorigin"
                  + " spaceunits spacings thicknesses type units")
              .split(" "));

  private static final Pattern ITEM = Pattern.compile("\\([^()]*+\\)|\"[^\"]*+\"|\\S+");

  private final Map<String, String> fields = new HashMap<>();
  private final List<String> listedFiles = new ArrayList<>();
  private final Map<String, String> values = new HashMap<>();
  private final FileTail rest;

  NrrdHeader(Path file) throws IOException {
    HeaderLines lines = new HeaderLines(file);
    if (!String.valueOf(lines.next()).matches("(NRRD000[1-5]|NRRD00\\.0).*")) {
      throw new IOException("is not a NRRD file: it does not start with NRRD0001 to NRRD0005");
    }
    for (String line = lines.next(); line != null && !line.isEmpty(); line = lines.next()) {
      if (!line.isBlank()) {
        add(line.strip());
      }
    }
    rest = lines.rest();
  }

  private void add(String line) throws IOException {
    if (listsFiles()) {
      listedFiles.add(line);
      return;
    }
    int colon = line.indexOf(':');
    String name = colon < 0 ? "" : key(line.substring(0, colon));
    boolean isField = FIELDS.contains(name) && !line.startsWith(":=", colon);
    if (isField) {
      if (fields.put(name, line.substring(colon + 1).strip()) != null) {
        throw new IOException("the header gives " + quote(line.substring(0, colon)) + " twice");
      }
    } else if (!line.startsWith("#")) {
      String[] pair = line.split(":=", 2);
      if (pair.length < 2) {
        throw new IOException("the header line " + quote(line) + " is not a NRRD field");
      }
      values.put(pair[0].strip(), pair[1].strip());
    }
  }

  private static String key(String field) {
    return field.toLowerCase(Locale.ROOT).replace(" ", "").replace("centerings", "centers");
  }

  /** Returns what follows the empty line that ends the header. */
  FileTail rest() {
    return rest;
  }

  /** Returns the value of a {@code key:=value} line. */
  Optional<String> value(String key) {
    return Optional.ofNullable(values.get(key));
  }

  boolean listsFiles() {
    return text("data file").filter(name -> name.matches("LIST(\\s+\\d+)?")).isPresent();
  }

  List<String> listedFiles() {
    return listedFiles;
  }

  Optional<String> text(String field) {
    return Optional.ofNullable(fields.get(key(field)));
  }

  /** Returns a required field in lower case. */
  String word(String field) throws IOException {
    return text(field)
        .orElseThrow(() -> new IOException("the header has no \"" + field + "\" field"))
        .toLowerCase(Locale.ROOT);
  }

  /** Returns a field's words, (vectors) or "strings" in lower case; none if it is absent. */
  List<String> items(String field) {
    return ITEM.matcher(text(field).orElse("").toLowerCase(Locale.ROOT))
        .results()
        .map(MatchResult::group)
        .map(item -> item.replace("\"", ""))
        .toList();
  }

  int dimension() throws IOException {
    return (int) Numbers.whole("dimension", word("dimension"), 2, MOST_AXES);
  }

  int size(int axis) throws IOException {
    if (items("sizes").isEmpty()) {
      throw new IOException("the header gives no \"sizes\"");
    }
    return (int) Numbers.whole("sizes", item("sizes", axis, ""), 1, Limits.VOLUME_SIDE);
  }

  /** Returns an axis's number, or NaN. */
  double number(String field, int axis) throws IOException {
    return Numbers.real(field, item(field, axis, "nan"));
  }

  String item(String field, int axis, String ifAbsent) throws IOException {
    List<String> items = items(field);
    if (items.isEmpty()) {
      return ifAbsent;
    }
    if (items.size() != dimension()) {
      throw new IOException(
          "\"%s\" has %s entries for %s axes".formatted(field, items.size(), dimension()));
    }
    return items.get(axis);
  }
}
