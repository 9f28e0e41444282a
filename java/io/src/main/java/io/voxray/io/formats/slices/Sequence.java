package io.voxray.io.formats.slices;

import static io.voxray.io.support.FileErrors.quote;

import io.voxray.Grid;
import io.voxray.Hints;
import io.voxray.Modality;
import io.voxray.Region;
import io.voxray.VoxelSource;
import io.voxray.io.Series;
import io.voxray.io.formats.tiff.Spacing;
import io.voxray.io.spi.Contents;
import io.voxray.io.support.Planes;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Images of one kind that make a volume together. */
record Sequence(List<Image> images, Counters counters) {
  /** Steps that differ by less than this factor are even ones, rounded. */
  private static final double GAP = 1.5;

  /** Finds the sequences among images of one kind whose names differ only in their numbers. */
  static List<Sequence> among(List<Image> images) {
    Counters counters = Counters.of(images);
    return Counters.split(images, counters.others()).stream()
        .map(part -> new Sequence(part, counters))
        .toList();
  }

  Image first() {
    return images.get(0);
  }

  boolean isOnePicture() {
    return images.size() == 1 && first().isFlat();
  }

  Series series() {
    Image.Kind kind = first().kind();
    String name = first().name().name();
    String files = images.size() == 1 ? "" : " and %s more".formatted(images.size() - 1);
    Region size = kind.size();
    return new Series(
        name,
        "%s%s, %s x %s x %s each"
            .formatted(quote(name), files, size.width(), size.height(), size.depth()),
        (long) ((double) size.voxelCount() * kind.channels() * kind.timepoints() * images.size()));
  }

  Contents open() throws IOException {
    List<List<Image>> stacks = stacks();
    int times = Counters.split(images, counters.time()).size();
    Contents one = first().contents();
    int channels = stacks.size() / times * one.channels();
    IntFunction<List<Image>> firstOfChannel = c -> stacks.get(c / one.channels() * times);
    Contents contents =
        Contents.of(
                channels,
                times * one.timepoints(),
                (c, t) ->
                    voxels(
                        stacks.get(c / one.channels() * times + t / one.timepoints()),
                        c % one.channels(),
                        t % one.timepoints()))
            .withRgb(one.rgb() && channels == one.channels())
            .withHints(
                c -> hints(firstOfChannel.apply(c), c % one.channels(), channels > one.channels()));
    return contents.withWarnings(warnings(stacks, contents.voxels().at(0, 0).grid()));
  }

  /** Returns the images of each channel at each time, with time running faster. */
  private List<List<Image>> stacks() throws IOException {
    List<Integer> both =
        Stream.concat(counters.channel().stream(), counters.time().stream()).toList();
    List<List<Image>> stacks = Counters.split(Counters.sorted(images, counters.slice()), both);
    long wanted =
        (long) Counters.split(images, counters.channel()).size()
            * Counters.split(images, counters.time()).size();
    if (stacks.size() != wanted || stacks.stream().map(List::size).distinct().count() > 1) {
      throw new IOException(
          "its channels and time points do not all have as many files; some are missing");
    }
    for (List<Image> stack : stacks) {
      Hints first = stack.get(0).contents().hints().apply(0);
      for (int k = 1; k < stack.size(); k++) {
        Image image = stack.get(k);
        Hints hints = image.contents().hints().apply(0);
        String name = quote(image.name().name());
        if (!hints.colors().equals(first.colors()) || hints.inverted() != first.inverted()) {
          throw new IOException(name + " has another palette than the slices before it");
        } else if (!image.isFlat() || image.name().repeats(stack.get(k - 1).name())) {
          throw new IOException(name + " has the same number as another file");
        }
      }
    }
    return stacks;
  }

  private VoxelSource voxels(List<Image> stack, int channel, int time) {
    VoxelSource first = first().contents().voxels().at(0, 0);
    Grid one = first.grid();
    Grid grid =
        new Grid(
            one.width(),
            one.height(),
            one.depth() * stack.size(),
            one.axisI(),
            one.axisJ(),
            one.axisK(),
            one.origin(),
            one.unit());
    return new Planes(
        grid,
        first.type(),
        first.block(),
        (k, part, into) -> {
          Image image = stack.get(k / one.depth());
          var region =
              new Region(part.i(), part.j(), k % one.depth(), part.width(), part.height(), 1);
          try {
            image.contents().voxels().at(channel, time).read(region, into);
          } catch (IOException e) {
            throw Image.about(image.name(), e);
          }
        });
  }

  /** The middle slice speaks for all, as the outer ones are often empty. */
  private static Hints hints(List<Image> stack, int channel, boolean several) {
    Hints hints = stack.get(stack.size() / 2).contents().hints().apply(channel);
    return several ? hints.withModality(Modality.FLUORESCENCE) : hints;
  }

  private List<String> warnings(List<List<Image>> stacks, Grid grid) {
    List<String> warnings = new ArrayList<>(first().contents().warnings());
    if (first().isFlat()) {
      warnings.addAll(Spacing.assumedStep(grid));
    }
    if (counters.slice().size() == 1) {
      stacks.stream()
          .flatMap(stack -> gap(stack, counters.slice().get(0)).stream())
          .findFirst()
          .ifPresent(warnings::add);
    }
    return warnings;
  }

  /** Numbers may rise by any even step, as when each tenth slice is exported. */
  private static Optional<String> gap(List<Image> stack, int place) {
    List<BigDecimal> steps =
        IntStream.range(1, stack.size())
            .mapToObj(k -> stack.get(k).number(place).subtract(stack.get(k - 1).number(place)))
            .toList();
    if (steps.isEmpty()
        || Collections.max(steps).doubleValue() < GAP * Collections.min(steps).doubleValue()) {
      return Optional.empty();
    }
    int before = steps.indexOf(Collections.max(steps));
    return Optional.of(
        "the numbering jumps from %s to %s; slices may be missing, and the rest were closed up"
            .formatted(
                quote(stack.get(before).name().name()),
                quote(stack.get(before + 1).name().name())));
  }
}
