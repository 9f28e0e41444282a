package io.voxray.io.formats.dicom;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The files that gave no slices, any of which might have been one. */
final class Leftovers {
  private static final Pattern DIGITS = Pattern.compile("\\d+");

  private final List<Scanned> files;

  /** A damaged copy of an instance that is also there whole does not count. */
  Leftovers(List<Scanned> all) {
    Set<String> whole = new HashSet<>();
    all.stream().filter(file -> !file.slices().isEmpty()).forEach(f -> whole.add(f.identity()));
    files =
        all.stream()
            .filter(file -> file.slices().isEmpty() && !Folders.isIndex(file.file()))
            .filter(file -> !whole.contains(file.identity()))
            .toList();
  }

  /** Returns the failure of a folder with no slices at all. */
  IOException noImages() {
    return files.stream()
        .filter(file -> !file.fault().isEmpty())
        .findFirst()
        .map(file -> new IOException(describe(file)))
        .orElseGet(() -> new IOException("its DICOM files have no image in them"));
  }

  /** Refuses a volume whose series has a damaged file, and warns of files of unknown series. */
  List<String> check(List<Slice> volume) throws IOException {
    String series = volume.get(0).series().uid();
    String kind = volume.get(0).attributes().text(Tag.SOP_CLASS);
    Set<String> names = new HashSet<>();
    if (!files.isEmpty()) {
      volume.forEach(slice -> names.add(pattern(slice.image().file)));
    }
    List<Scanned> suspects = new ArrayList<>();
    for (Scanned file : files) {
      boolean damaged = !file.fault().isEmpty() || (!kind.isEmpty() && file.kind().equals(kind));
      if (damaged && !series.isEmpty() && file.series().uid().equals(series)) {
        throw new IOException(describe(file));
      } else if (damaged
          || (file.series().uid().isEmpty() && names.contains(pattern(file.file())))) {
        suspects.add(file);
      }
    }
    return suspects.isEmpty()
        ? List.of()
        : List.of(
            "left out %s file(s) that could not be read, such as %s"
                .formatted(suspects.size(), describe(suspects.get(0))));
  }

  /** Returns what the names of a series' files share: the ending, or else all but the numbers. */
  private static String pattern(Path file) {
    String name = DIGITS.matcher(Folders.name(file)).replaceAll("0");
    return file.getParent() + "/" + name.substring(name.lastIndexOf('.') + 1);
  }

  private static String describe(Scanned file) {
    return file.file().getFileName() + ": " + file.reason();
  }
}
