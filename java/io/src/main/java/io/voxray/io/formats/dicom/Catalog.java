package io.voxray.io.formats.dicom;

import io.voxray.io.Progress;
import io.voxray.io.Series;
import io.voxray.io.spi.Candidate;
import io.voxray.io.spi.Contents;
import io.voxray.io.support.NaturalOrder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The volumes that some files make up. */
final class Catalog {
  private record Entry(String id, Stack stack) {}

  private final List<Entry> entries = new ArrayList<>();
  private final Leftovers leftovers;
  private final Progress progress;

  /** Of several copies of an instance, the first by name is used. */
  Catalog(List<Scanned> files, Progress progress) {
    this.progress = progress;
    leftovers = new Leftovers(files);
    Set<String> seen = new HashSet<>();
    List<Slice> slices =
        files.stream()
            .sorted(Comparator.comparing(file -> file.file().toString(), NaturalOrder.NAMES))
            .filter(file -> !file.slices().isEmpty() && seen.add(file.identity()))
            .flatMap(file -> file.slices().stream())
            .toList();
    Map<SeriesKey, List<Slice>> series = Stacks.groups(slices, Slice::series);
    Map<String, Integer> counts = new HashMap<>();
    Comparator<SeriesKey> order =
        Comparator.comparingDouble(SeriesKey::number).thenComparing(SeriesKey::uid);
    for (var one : series.entrySet().stream().sorted(Map.Entry.comparingByKey(order)).toList()) {
      String uid = Descriptions.brief(one.getKey().uid());
      for (Stack stack : Stacks.of(one.getValue())) {
        int count = counts.merge(uid, 1, Integer::sum);
        entries.add(new Entry(count == 1 && !uid.isEmpty() ? uid : uid + "/" + count, stack));
      }
    }
  }

  /**
   * Passes over localizers and lone pictures, unless there is nothing else. One that looks like a
   * slice of a volume is listed, since its series UID may be damaged.
   */
  List<Candidate> volumes() throws IOException {
    if (entries.isEmpty()) {
      throw leftovers.noImages();
    }
    List<Slice> models =
        entries.stream()
            .map(Entry::stack)
            .filter(stack -> stack.depth() * stack.times().size() > 1)
            .map(Stack::first)
            .filter(slice -> !slice.isLocalizer())
            .toList();
    return candidates(
        stack -> models.isEmpty() || models.stream().anyMatch(stack.first()::matches));
  }

  /** Returns the volumes that a file is part of, or all if it only repeats another's place. */
  List<Candidate> volumesWith(Path file) {
    List<Candidate> own =
        candidates(stack -> stack.slices().stream().anyMatch(s -> s.image().file.equals(file)));
    return own.isEmpty() ? candidates(stack -> true) : own;
  }

  private List<Candidate> candidates(Predicate<Stack> wanted) {
    var listed = entries.stream().collect(Collectors.partitioningBy(e -> wanted.test(e.stack())));
    List<Entry> unlisted = listed.getOrDefault(false, List.of());
    List<Candidate> candidates = new ArrayList<>();
    for (Entry entry : listed.getOrDefault(true, List.of())) {
      Stack stack = entry.stack();
      Series series = new Series(entry.id(), Descriptions.of(stack), stack.voxels());
      candidates.add(new Candidate(series, () -> open(stack, unlisted)));
    }
    return candidates;
  }

  private Contents open(Stack stack, List<Entry> unlisted) throws IOException {
    List<String> warnings = new ArrayList<>(leftovers.check(stack.slices()));
    SeriesKey series = stack.first().series();
    long others =
        unlisted.stream()
            .flatMap(entry -> entry.stack().slices().stream())
            .filter(slice -> !slice.isLocalizer() && slice.series().equals(series))
            .count();
    if (others > 0) {
      warnings.add(
          "left out %s image(s) of the series that differ in orientation, size, place or contrast"
              .formatted(others));
    }
    return StackOpener.open(stack, progress).withWarnings(warnings);
  }
}
