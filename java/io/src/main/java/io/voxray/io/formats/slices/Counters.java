package io.voxray.io.formats.slices;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What the numbers that change among some names count. Each is a place among a name's numbers.
 *
 * @param others those that count neither channels, time nor slices: positions or scans, say
 */
record Counters(
    List<Integer> channel, List<Integer> time, List<Integer> slice, List<Integer> others) {
  static final Counters NONE = new Counters(List.of(), List.of(), List.of(), List.of());

  private static final Pattern CHANNEL = label("c|ch|chan|channel|w");
  private static final Pattern TIME = label("t|tp|tm|time|timepoint");
  private static final Pattern SLICE = label("z|zs|slice|plane|section");
  private static final int MOST_LONE_CHANNELS = 8;

  private static Pattern label(String words) {
    return Pattern.compile("(?<!\\p{L})(" + words + ")[-_= ]?$");
  }

  /** Judges images of one kind whose names differ only in their numbers. */
  static Counters of(List<Image> images) {
    Image first = images.get(0);
    List<Integer> free =
        IntStream.range(0, first.name().numbers().size())
            .filter(place -> distinct(images, List.of(place)) > 1)
            .boxed()
            .collect(Collectors.toCollection(ArrayList::new));
    List<Integer> channel = labelled(first, free, CHANNEL);
    List<Integer> time = labelled(first, free, TIME);
    boolean fewChannels = !channel.isEmpty() && images.size() <= MOST_LONE_CHANNELS;
    boolean namesSlice = first.name().texts().stream().anyMatch(SLICE.asPredicate());
    if (first.isFlat() && free.size() == 1 && !fewChannels && !namesSlice) {
      return new Counters(List.of(), List.of(), free, List.of());
    }
    free.removeAll(channel);
    free.removeAll(time);
    if (!first.isFlat() || free.isEmpty()) {
      return new Counters(channel, time, List.of(), free);
    }
    List<Integer> named = labelled(first, free, SLICE);
    int slice =
        (named.isEmpty() ? free : named)
            .stream()
                .max(
                    Comparator.comparingLong((Integer place) -> distinct(images, List.of(place)))
                        .thenComparing(place -> place))
                .orElseThrow();
    // A number that mostly changes along with the slice's, as a time stamp does, parts nothing.
    List<Integer> others = free.stream().filter(place -> place != slice).toList();
    boolean parts = 2 * distinct(images, others) <= distinct(images, free);
    return parts
        ? new Counters(channel, time, List.of(slice), others)
        : new Counters(channel, time, named.isEmpty() ? free : named, List.of());
  }

  private static List<Integer> labelled(Image image, List<Integer> places, Pattern label) {
    return places.stream().filter(n -> label.matcher(image.name().texts().get(n)).find()).toList();
  }

  private static long distinct(List<Image> images, List<Integer> places) {
    return images.stream().map(image -> numbers(image, places)).distinct().count();
  }

  private static List<BigDecimal> numbers(Image image, List<Integer> places) {
    return places.stream().map(image::number).toList();
  }

  /** Sorts images by their numbers at some places, and otherwise keeps their order. */
  static List<Image> sorted(List<Image> images, List<Integer> places) {
    Comparator<Image> order = Comparator.comparingInt(unused -> 0);
    for (int place : places) {
      order = order.thenComparing(image -> image.number(place));
    }
    return images.stream().sorted(order).toList();
  }

  /** Parts images by their numbers at some places, in rising order. */
  static List<List<Image>> split(List<Image> images, List<Integer> places) {
    return Folder.grouped(sorted(images, places), image -> numbers(image, places));
  }
}
