package io.voxray.io.scenes;

import io.voxray.Labels;
import io.voxray.Limits;
import io.voxray.Rgb;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The key {@code labels}, as JSON. */
final class LabelJson {
  private LabelJson() {}

  static LabelSettings read(JsonInput json) throws IOException {
    double opacity = 1;
    boolean visible = true;
    boolean fileColors = true;
    Map<Integer, LabelSettings.Style> styles = Map.of();
    json.beginObject();
    while (json.nextKey()) {
      switch (json.key()) {
        case "opacity" -> opacity = opacity(json);
        case "visible" -> visible = json.bool();
        case "fileColors" -> fileColors = json.bool();
        case "styles" -> styles = styles(json);
        default -> throw json.unknownKey("opacity, visible, fileColors, styles");
      }
    }
    return new LabelSettings(opacity, visible, fileColors, styles);
  }

  private static Map<Integer, LabelSettings.Style> styles(JsonInput json) throws IOException {
    Map<Integer, LabelSettings.Style> styles = new TreeMap<>();
    json.beginObject();
    while (json.nextKey()) {
      String label = json.key();
      if (!label.matches("0|[1-9]\\d{0,4}") || Integer.parseInt(label) > Limits.LABEL) {
        throw json.unknownKey("labels from 0 to " + Limits.LABEL);
      }
      styles.put(Integer.parseInt(label), style(json));
    }
    return styles;
  }

  private static LabelSettings.Style style(JsonInput json) throws IOException {
    Optional<Rgb> color = Optional.empty();
    Optional<Double> opacity = Optional.empty();
    boolean visible = true;
    json.beginObject();
    while (json.nextKey()) {
      switch (json.key()) {
        case "color" -> color = Optional.of(json.rgb());
        case "opacity" -> opacity = Optional.of(opacity(json));
        case "visible" -> visible = json.bool();
        default -> throw json.unknownKey("color, opacity, visible");
      }
    }
    return new LabelSettings.Style(color, opacity, visible);
  }

  /** {@link Labels} checks the number while its key can still be named. */
  private static double opacity(JsonInput json) throws IOException {
    return Labels.ALL.withOpacity(json.number()).opacity();
  }

  static void write(JsonOutput json, String key, LabelSettings labels) throws IOException {
    json.beginObject(key);
    json.field("opacity", labels.opacity());
    json.field("visible", labels.visible());
    json.field("fileColors", labels.fileColors());
    json.beginObject("styles");
    for (var entry : labels.styles().entrySet()) {
      json.beginObject(entry.getKey().toString());
      json.optional("color", entry.getValue().color(), json::field);
      json.optional("opacity", entry.getValue().opacity(), json::field);
      json.field("visible", entry.getValue().visible());
      json.endObject();
    }
    json.endObject();
    json.endObject();
  }
}
