package io.voxray.io.formats.nrrd;

import static io.voxray.io.support.FileErrors.quote;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.voxray.io.packed.FileTail;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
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
  static final int MOST_BYTES = 16 << 20;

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
  private int length;

  private NrrdHeader() {}

  static NrrdHeader read(Path file) throws IOException {
    NrrdHeader header = new NrrdHeader();
    try (InputStream in = new FileTail(file, 0).stream()) {
      byte[] magic = in.readNBytes(8);
      if (!new String(magic, UTF_8).matches("NRRD000[1-5]|NRRD00\\.0")) {
        throw new IOException("is not a NRRD file: it does not start with NRRD0001 to NRRD0005");
      }
      header.length = magic.length;
      header.nextLine(in);
      for (String line = header.nextLine(in); !line.isEmpty(); line = header.nextLine(in)) {
        if (!line.isBlank()) {
          header.add(line.strip());
        }
      }
    }
    return header;
  }

  private String nextLine(InputStream in) throws IOException {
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
    String text = line.toString(UTF_8);
    return text.endsWith("\r") ? text.substring(0, text.length() - 1) : text;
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
    } else if (!line.startsWith("#") && !line.contains(":=")) {
      throw new IOException("the header line " + quote(line) + " is not a NRRD field");
    }
  }

  private static String key(String field) {
    return field.toLowerCase(Locale.ROOT).replace(" ", "").replace("centerings", "centers");
  }

  /** Returns the bytes that the header takes, with the empty line that ends it. */
  int length() {
    return length;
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

  static long integer(String field, String text, long least, long most) throws IOException {
    if (text.matches("[-+]?\\d{1,18}")) {
      long value = Long.parseLong(text);
      if (value >= least && value <= most) {
        return value;
      }
    }
    throw new IOException(
        "\"%s\" takes whole numbers from %s to %s, not %s"
            .formatted(field, least, most, quote(text)));
  }

  /** Parses a number as C does, which spells NaN and infinity its own way. */
}
