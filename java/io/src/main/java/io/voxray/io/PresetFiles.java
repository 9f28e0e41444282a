package io.voxray.io;

import static io.voxray.io.support.FileErrors.quote;

import io.voxray.Preset;
import io.voxray.io.presets.Catalog;
import io.voxray.io.support.FileErrors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Reads the transfer functions of other programs: 3D Slicer's .vp, .vp.json, presets.xml and .mrml;
 * ParaView's .json and .xml; VolView's .json; and ImageJ's .lut.
 *
 * <pre>{@code
 * Look bone = PresetFiles.read(Path.of("presets.xml"), "CT-Bone").lookFor(ct);
 * }</pre>
 */
public final class PresetFiles {
  private static final int MOST_LISTED = 40;

  private PresetFiles() {}

  /**
   * Reads a file that holds one preset.
   *
   * @throws IOException if the file cannot be read, is damaged, or holds several presets
   */
  public static Preset read(Path file) throws IOException {
    try {
      Catalog catalog = Catalog.of(file);
      List<String> names = catalog.names();
      if (names.size() > 1) {
        throw new IOException(
            "holds %s presets; choose one as FILE#NAME from %s"
                .formatted(names.size(), list(names)));
      }
      return catalog.read(names.get(0));
    } catch (IOException e) {
      throw FileErrors.about(file, e);
    }
  }

  /**
   * Reads one of a file's presets. Case matters only where two names differ in nothing else.
   *
   * @throws IOException if the file cannot be read, is damaged, or has no such preset
   */
  public static Preset read(Path file, String name) throws IOException {
    try {
      Catalog catalog = Catalog.of(file);
      List<String> names = catalog.names();
      List<String> matches =
          names.contains(name)
              ? List.of(name)
              : names.stream().filter(name::equalsIgnoreCase).toList();
      if (matches.size() != 1) {
        throw new IOException("has no preset %s; it holds %s".formatted(quote(name), list(names)));
      }
      return catalog.read(matches.get(0));
    } catch (IOException e) {
      throw FileErrors.about(file, e);
    }
  }

  /**
   * Returns the names of a file's presets, in its order. One that has no name, or repeats an
   * earlier one's, goes by its number, from 1.
   *
   * @throws IOException if the file cannot be read or holds no preset
   */
  public static List<String> names(Path file) throws IOException {
    try {
      return Catalog.of(file).names();
    } catch (IOException e) {
      throw FileErrors.about(file, e);
    }
  }

  private static String list(List<String> names) {
    return names.stream()
        .limit(MOST_LISTED)
        .map(FileErrors::quote)
        .collect(Collectors.joining(", ", "", names.size() > MOST_LISTED ? ", ..." : ""));
  }
}
