package io.voxray.io.formats.nrrd;

import static io.voxray.io.support.FileErrors.quote;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.voxray.ColorMap;
import io.voxray.Hints;
import io.voxray.Modality;
import io.voxray.Rgb;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Hints as {@code key:=value} lines: Voxray's own, and those of 3D Slicer, ITK and dcm2niix. */
final class NrrdHints {
  /** Says that three or four channels of bytes are not colour, as ITK would have them. */
  static final String RGB_KEY = "voxray_rgb";

  private static final List<String> MODALITY_KEYS =
      List.of("DICOM_0008_0060_Modality", "0008|0060", "modality", "Modality");

  private NrrdHints() {}

  static boolean isSegmentation(NrrdHeader header) {
    return Stream.of(
            "Segment0_ID", "Segment0_LabelValue", "Segmentation_ContainedRepresentationNames")
        .anyMatch(key -> header.value(key).isPresent());
  }

  static Hints read(NrrdHeader header, int channel) {
    Hints hints = Hints.NONE.withModality(modality(header));
    try {
      hints = isSegmentation(header) ? withSegments(hints, header, channel) : hints;
      for (String part : List.of("name", "modality", "window", "colors", "padding", "inverted")) {
        Optional<String> value = header.value(key(channel, part));
        hints = value.isPresent() ? with(hints, part, value.get()) : hints;
      }
      return hints;
    } catch (IllegalArgumentException malformed) {
      // The voxels are sound without the rest.
      return hints;
    }
  }

  /** Returns the lines that {@link #read} takes back. */
  static List<String> lines(Hints hints, int channel) {
    Map<String, String> parts = new TreeMap<>();
    if (!hints.name().isEmpty()) {
      // Encoded, a name cannot end its line or start a field.
      parts.put("name", URLEncoder.encode(hints.name(), UTF_8));
    }
    if (hints.modality() != Modality.UNKNOWN) {
      parts.put("modality", hints.modality().name());
    }
    if (hints.inverted()) {
      parts.put("inverted", "true");
    }
    hints.window().ifPresent(window -> parts.put("window", window.min() + " " + window.max()));
    hints.colors().ifPresent(colors -> parts.put("colors", text(colors)));
    hints.padding().ifPresent(padding -> parts.put("padding", Double.toString(padding)));
    return parts.entrySet().stream()
        .map(part -> key(channel, part.getKey()) + ":=" + part.getValue())
        .toList();
  }

  private static String key(int channel, String part) {
    return "voxray_channel" + channel + "_" + part;
  }

  private static Hints with(Hints hints, String part, String value) {
    return switch (part) {
      case "name" -> hints.withName(URLDecoder.decode(value, UTF_8));
      case "modality" -> hints.withModality(Modality.valueOf(value));
      case "window" -> hints.withWindow(numbers(value, 2)[0], numbers(value, 2)[1]);
      case "colors" ->
          hints.withColors(
              new ColorMap(Arrays.stream(value.split(",")).map(NrrdHints::point).toList()));
      case "padding" -> hints.withPadding(Double.parseDouble(value));
      default -> hints.withInverted(Boolean.parseBoolean(value));
    };
  }

  private static String text(ColorMap colors) {
    StringJoiner text = new StringJoiner(", ");
    for (ColorMap.Point point : colors.points()) {
      Rgb color = point.color();
      text.add(point.value() + " " + color.red() + " " + color.green() + " " + color.blue());
    }
    return text.toString();
  }

  private static ColorMap.Point point(String text) {
    double[] numbers = numbers(text, 4);
    return new ColorMap.Point(numbers[0], new Rgb(numbers[1], numbers[2], numbers[3]));
  }

  private static double[] numbers(String text, int count) {
    double[] numbers =
        Arrays.stream(text.strip().split("\\s+")).mapToDouble(Double::parseDouble).toArray();
    if (numbers.length != count) {
      throw new IllegalArgumentException(quote(text) + " is not " + count + " numbers");
    }
    return numbers;
  }

  private static Modality modality(NrrdHeader header) {
    if (isSegmentation(header)
        || header.value("DataNodeClassName").orElse("").contains("LabelMap")) {
      return Modality.LABELS;
    }
    String code =
        MODALITY_KEYS.stream().flatMap(key -> header.value(key).stream()).findFirst().orElse("");
    return switch (code.toUpperCase(Locale.ROOT)) {
      case "CT" -> Modality.CT;
      case "MR", "MRI", "DWMRI" -> Modality.MR;
      case "PT", "PET", "NM" -> Modality.PET;
      default -> Modality.UNKNOWN;
    };
  }

  /** The window runs from 0 to the layer's highest label, and each label has its own colour. */
  private static Hints withSegments(Hints hints, NrrdHeader header, int layer) {
    SortedMap<Integer, String> colors = new TreeMap<>();
    for (int n = 0; header.value("Segment" + n + "_Color").isPresent(); n++) {
      String segment = "Segment" + n;
      Optional<Integer> label = header.value(segment + "_LabelValue").map(Integer::parseInt);
      // Before labels were written, each segment had a layer of its own.
      int implied = label.isPresent() ? 0 : n;
      if (header.value(segment + "_Layer").map(Integer::parseInt).orElse(implied) == layer) {
        colors.put(label.orElse(1), header.value(segment + "_Color").orElseThrow());
      }
    }
    colors.putIfAbsent(0, "0 0 0");
    double highest = colors.lastKey();
    if (highest == 0) {
      return hints;
    }
    List<ColorMap.Point> points = new ArrayList<>();
    colors.forEach((label, color) -> points.add(point(label / highest + " " + color)));
    return hints.withWindow(0, highest).withColors(new ColorMap(points));
  }
}
