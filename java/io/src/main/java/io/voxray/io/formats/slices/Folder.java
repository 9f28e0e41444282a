package io.voxray.io.formats.slices;

import static io.voxray.io.support.FileErrors.quote;

import io.voxray.io.Progress;
import io.voxray.io.Series;
import io.voxray.io.formats.tiff.NumberedName;
import io.voxray.io.formats.tiff.TiffFile;
import io.voxray.io.spi.Candidate;
import io.voxray.io.spi.Contents;
import io.voxray.io.spi.Probe;
import io.voxray.io.support.FileErrors;
import io.voxray.io.support.NaturalOrder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The images of a folder, sorted into volumes. */
final class Folder {
  private static final Pattern IMAGE_NAME =
      Pattern.compile("(?is)[^.].*\\.(tiff?|btf|tf8|png|jpe?g|bmp)");

  private final List<Image> images = new ArrayList<>();

  /** Those of files with several volumes, and of OME-TIFF sets. */
  private final List<Candidate> described = new ArrayList<>();

  private final Set<Path> inSets = new HashSet<>();
  private final Map<NumberedName, IOException> failures = new LinkedHashMap<>();

  Folder(Path folder, Progress progress) throws IOException {
    List<NumberedName> names =
        Numbering.read(
            imageFiles(folder, Long.MAX_VALUE).stream()
                .map(NumberedName::of)
                .sorted(Comparator.comparing(NumberedName::name, NaturalOrder.NAMES))
                .toList());
    for (int n = 0; n < names.size(); n++) {
      NumberedName name = names.get(n);
      try {
        if (!inSets.contains(name.file())) {
          add(name);
        }
      } catch (IOException | IllegalArgumentException e) {
        failures.put(name, Image.about(name, e));
      }
      progress.report("reading headers", n + 1, names.size());
    }
    images.removeIf(image -> inSets.contains(image.name().file()));
  }

  static List<Path> imageFiles(Path folder, long most) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> IMAGE_NAME.matcher(String.valueOf(file.getFileName())).matches())
          .filter(file -> !Files.isDirectory(file))
          .limit(most)
          .toList();
    } catch (UncheckedIOException e) {
      throw new IOException(FileErrors.reason(e), e);
    }
  }

  private void add(NumberedName name) throws IOException {
    Probe probe = Probe.of(name.file());
    if (!TiffFile.isOne(probe)) {
      images.add(new Image(name, Picture.open(probe)));
      return;
    }
    TiffFile tiff = TiffFile.read(name.file());
    if (tiff.volumes().size() == 1 && tiff.files().size() == 1) {
      images.add(new Image(name, tiff.volumes().get(0).opener().open()));
      return;
    }
    inSets.addAll(tiff.files());
    for (Candidate volume : tiff.volumes()) {
      Series own = volume.series();
      String description = quote(name.name()) + " " + own.description();
      described.add(
          new Candidate(
              new Series(name.name() + "#" + own.id(), description, own.voxels()),
              volume.opener()));
    }
  }

  List<Candidate> volumes() throws IOException {
    List<Sequence> all =
        grouped(images, image -> List.of(image.name().texts(), image.kind())).stream()
            .flatMap(alike -> Sequence.among(alike).stream())
            .toList();
    List<Sequence> sequences = all.stream().filter(s -> !s.isOnePicture()).toList();
    List<String> warnings = new ArrayList<>();
    if (sequences.isEmpty() && described.isEmpty()) {
      if (!failures.isEmpty()) {
        throw failures.values().iterator().next();
      }
      sequences =
          grouped(images, Image::kind).stream().map(s -> new Sequence(s, Counters.NONE)).toList();
      if (sequences.size() < images.size()) {
        warnings.add("its images are not numbered alike; stacked them in the order of their names");
      }
    } else {
      List<NumberedName> extras =
          Stream.concat(
                  all.stream().filter(Sequence::isOnePicture).map(s -> s.first().name()),
                  failures.keySet().stream())
              .toList();
      if (!extras.isEmpty()) {
        warnings.add(
            "left out %s%s, for another name, size or type than the slices have, or for damage"
                .formatted(
                    quote(extras.get(0).name()),
                    extras.size() > 1 ? " and " + (extras.size() - 1) + " more" : ""));
      }
    }
    return Stream.concat(
            sequences.stream().map(s -> new Candidate(s.series(), () -> open(s))),
            described.stream())
        .map(v -> new Candidate(v.series(), () -> v.opener().open().withWarnings(warnings)))
        .toList();
  }

  /** A damaged file is passed over only if its name does not make it a part of the sequence. */
  private Contents open(Sequence sequence) throws IOException {
    for (var failure : failures.entrySet()) {
      if (sequence.images().size() > 1
          && failure.getKey().texts().equals(sequence.first().name().texts())) {
        throw failure.getValue();
      }
    }
    return sequence.open();
  }

  /** Groups images by a key, and keeps their order. */
  static List<List<Image>> grouped(List<Image> images, Function<Image, Object> key) {
    return List.copyOf(
        images.stream()
            .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
            .values());
  }
}
