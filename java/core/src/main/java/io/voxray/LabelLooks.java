package io.voxray;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Looks for segmentations and masks. */
final class LabelLooks {
  private LabelLooks() {}

  /** Returns whether a volume's values are in the range that {@link Mode#LABELS} draws. */
  static boolean fit(Volume volume) {
    return !volume.isRgb() && volume.range().min() >= 0 && volume.range().max() <= Limits.LABEL;
  }

  /** Returns the labels above 0 that occur in a volume that {@linkplain #fit fits}. */
  static int[] present(Volume volume) {
    int last = (int) volume.range().max();
    Histogram counts = volume.histogram(last + 1, new ValueRange(-0.5, last + 0.5));
    return IntStream.rangeClosed(1, last).filter(label -> counts.count(label) > 0).toArray();
  }

  static Labels labels(Volume volume) {
    Hints hints = volume.hints();
    if (!hasLabelColors(hints) || !fit(volume)) {
      return Labels.ALL;
    }
    ValueRange window = hints.window().orElseGet(volume::range);
    ColorMap colors = hints.colors().orElseThrow();
    Map<Integer, Labels.Style> styles = new HashMap<>();
    for (int label : present(volume)) {
      if (label <= window.max() && window.span() > 0) {
        Rgb color = colors.at((label - window.min()) / window.span());
        styles.put(label, new Labels.Style(color, 1, true));
      }
    }
    return new Labels(1, true, styles);
  }

  /** A plain ramp is how a viewer last showed the file, and would make the low labels black. */
  private static boolean hasLabelColors(Hints hints) {
    List<ColorMap.Point> points = hints.colors().map(ColorMap::points).orElse(List.of());
    return hints.modality() == Modality.LABELS
        ? !points.isEmpty()
        : points.size() > 2 && !points.stream().allMatch(p -> ChannelColors.isGray(p.color()));
  }

  /** As a label, a mask is lit by smoothed normals, which hide the steps of its voxels. */
  static Look mask(Volume volume) {
    return Look.of(Labels.ALL.withColor((int) volume.range().max(), FittedLooks.SAND));
  }

  /** Labels as composite matter, in whole voxels. */
  static Look blocks(Volume volume) {
    List<ColorMap.Point> colors = new ArrayList<>();
    Labels labels = labels(volume);
    int last = (int) Math.max(1, Math.min(volume.range().max(), Limits.LABEL));
    for (int label = 1; label <= last; label++) {
      colors.add(new ColorMap.Point(label, labels.style(label).color()));
    }
    return Look.of(new ColorMap(colors), Curve.of(0, 0).to(1, 1))
        .withInterpolation(Interpolation.NEAREST)
        .withShading(Shading.DEFAULT);
  }
}
