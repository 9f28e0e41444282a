package io.voxray.io.formats.nrrd;

import io.voxray.io.packed.Layout;
import io.voxray.io.packed.Layout.Role;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Sorts a NRRD's axes into space, channels and time. */
final class NrrdAxes {
  private static final Set<String> SPATIAL_KINDS = Set.of("domain", "space", "???", "none");
  private static final Pattern COLOR_KIND = Pattern.compile("(rgba?|3|4)-color");

  /** No direction, or one that moves only in time. */
  private static final Pattern NOWHERE =
      Pattern.compile("none|\\((nan,)+nan\\)|\\((-?0(\\.0*)?,){3}.*");

  private static final int MOST_GUESSED_CHANNELS = 4;

  private final NrrdHeader header;
  private final List<Integer> spatial = new ArrayList<>();
  private final List<String> kinds = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  NrrdAxes(NrrdHeader header) throws IOException {
    this.header = header;
    for (int axis = 0; axis < header.dimension(); axis++) {
      kinds.add(header.item("kinds", axis, "domain"));
      String direction = header.item("space directions", axis, "").replace(" ", "");
      if (direction.isEmpty()
          ? SPATIAL_KINDS.contains(kinds.get(axis))
          : !NOWHERE.matcher(direction).matches()) {
        spatial.add(axis);
      }
    }
    while (spatial.size() > 3) {
      spatial.remove(Integer.valueOf(leastSpatial()));
    }
    if (spatial.size() < 2) {
      throw new IOException("a volume needs 2 or 3 axes in space, not " + spatial.size());
    }
  }

  /** Picks one of too many axes that may lie in space. */
  private int leastSpatial() throws IOException {
    int last = spatial.get(spatial.size() - 1);
    if (header.text("space directions").isPresent()) {
      return last;
    }
    int first = spatial.get(0);
    boolean spaced = !Double.isNaN(header.number("spacings", last));
    if (spaced && Double.isNaN(header.number("spacings", first))) {
      return first;
    }
    if (header.size(last) == 1) {
      return last;
    }
    boolean channels =
        !spaced
            && kinds.size() == 4
            && header.size(first) <= MOST_GUESSED_CHANNELS
            && header.size(last) > MOST_GUESSED_CHANNELS;
    int axis = channels ? first : last;
    warnings.add(
        "it does not say what axis %s is; took it for %s"
            .formatted(axis, channels ? "channels" : "time"));
    return axis;
  }

  List<Integer> spatial() {
    return spatial;
  }

  List<String> warnings() {
    return warnings;
  }

  Layout layout() throws IOException {
    Layout layout = Layout.EMPTY;
    for (int axis = 0; axis < kinds.size(); axis++) {
      layout = layout.then(role(axis), header.size(axis));
    }
    return layout;
  }

  /** 3D Slicer keeps both the frames of a sequence and the layers of a segmentation in a list. */
  private Role role(int axis) {
    String kind = kinds.get(axis);
    if (spatial.contains(axis)) {
      return Role.SPACE;
    } else if (kind.equals("list")) {
      boolean layers = NrrdHints.isSegmentation(header) && axis == kinds.indexOf("list");
      return layers || kinds.contains("time") || axis != kinds.lastIndexOf("list")
          ? Role.CHANNEL
          : Role.TIME;
    }
    boolean time = kind.equals("time") || (SPATIAL_KINDS.contains(kind) && axis > spatial.get(0));
    return time ? Role.TIME : Role.CHANNEL;
  }

  boolean declaresColor() {
    return kinds.stream().anyMatch(COLOR_KIND.asMatchPredicate());
  }

  boolean hasVectors() {
    return kinds.contains("vector");
  }
}
