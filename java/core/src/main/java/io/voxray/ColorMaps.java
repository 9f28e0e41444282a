package io.voxray;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The usual colour maps, each over the values 0 to 1. {@link ColorMap#over} fits one to a volume.
 *
 * <p>Viridis, magma, inferno and plasma are by Nathaniel Smith, Stéfan van der Walt and Eric Firing
 * (CC0), and coolwarm is by Kenneth Moreland. These, hot and bone keep within 2 levels of
 * Matplotlib's tables, and fire within 2 of ImageJ's (public domain).
 */
public final class ColorMaps {
  private static final Map<String, ColorMap> ALL = new LinkedHashMap<>();

  /** Black to white. */
  public static final ColorMap GRAY = define("gray", "0:000000 255:FFFFFF");

  /** Black to red. */
  public static final ColorMap RED = define("red", "0:000000 255:FF0000");

  /** Black to green. */
  public static final ColorMap GREEN = define("green", "0:000000 255:00FF00");

  /** Black to blue. */
  public static final ColorMap BLUE = define("blue", "0:000000 255:0000FF");

  /** Black to cyan. */
  public static final ColorMap CYAN = define("cyan", "0:000000 255:00FFFF");

  /** Black to magenta. */
  public static final ColorMap MAGENTA = define("magenta", "0:000000 255:FF00FF");

  /** Black to yellow. */
  public static final ColorMap YELLOW = define("yellow", "0:000000 255:FFFF00");

  /** Black through red and yellow to white. */
  public static final ColorMap HOT = define("hot", "0:0B0000 93:FF0000 190:FFFE00 255:FFFFFF");

  /** Black through violet, red and yellow to white. */
  public static final ColorMap FIRE =
      define(
          "fire",
          """
          0:000000 8:00003D 16:010060 30:2B009C 48:6200DC 56:7A00E3 63:8F00D4 69:9C00C0
          95:C20061 102:CC0A47 118:E2340C 121:E63C04 133:F85D00 141:FE6F00 208:FFEA00
          216:FFF823 222:FFFD52 240:FFFFDF 248:FFFFFF 255:FFFFFF
          """);

  /** Grey with a tinge of blue. */
  public static final ColorMap BONE = define("bone", "0:000000 90:4F4F6E 188:A4C4C4 255:FFFFFF");

  /** Blue through grey to red, for values on both sides of a centre. */
  public static final ColorMap COOLWARM =
      define(
          "coolwarm",
          """
          0:3B4CC0 5:4055C8 31:6180E9 55:81A4FB 78:A1C0FF 102:C0D4F5 125:DADCE0 136:E5D8D1
          158:F4C6AF 180:F7AA8C 204:EE8468 231:D55042 246:C12B30 255:B40426
          """);

  /** Blue through cyan, green and yellow to red. */
  public static final ColorMap RAINBOW =
      define("rainbow", "0:0000FF 64:00FFFF 128:00FF00 191:FFFF00 255:FF0000");

  /** Violet through teal to yellow, perceptually uniform. */
  public static final ColorMap VIRIDIS =
      define(
          "viridis",
          """
          0:440154 13:481467 35:46307E 62:3C508B 106:287C8E 141:1E9D89 158:26AD81
          177:40BD72 200:70CF57 238:D2E21B 246:E7E419 255:FDE725
          """);

  /** Black through purple and pink to cream, perceptually uniform. */
  public static final ColorMap MAGMA =
      define(
          "magma",
          """
          0:000004 2:010106 16:0A0822 37:241253 50:390F6E 62:4E117B 90:792282 120:AA337D
          150:D9466B 170:F1605D 184:F9795D 199:FD9668 222:FEC185 255:FCFDBF
          """);

  /** Black through purple and orange to yellow, perceptually uniform. */
  public static final ColorMap INFERNO =
      define(
          "inferno",
          """
          0:000004 2:010106 14:09061F 31:1F0C48 44:360961 58:4D0D6C 81:721A6E 110:A02A63
          138:CA404A 165:E9612B 190:F98B0B 199:FB9B06 206:FCA80D 222:F9C72F 235:F4E156
          246:F2F482 255:FCFFA4
          """);

  /** Blue through magenta to yellow, perceptually uniform. */
  public static final ColorMap PLASMA =
      define(
          "plasma",
          """
          0:0D0887 3:16078A 15:2F0596 45:6100A7 66:8104A7 88:A01A9C 126:CA457A 173:EF7C51
          207:FDAB33 229:FCCD25 251:F2F227 255:F0F921
          """);

  private ColorMaps() {}

  /** Returns every map under its name in lower case, in a fixed order. */
  public static Map<String, ColorMap> all() {
    return Collections.unmodifiableMap(ALL);
  }

  /** Each stop is INDEX:RRGGBB, with an index from 0 to 255. */
  private static ColorMap define(String name, String stops) {
    List<ColorMap.Point> points = new ArrayList<>();
    for (String stop : stops.split("\\s", 0)) {
      String[] parts = stop.split(":", 2);
      points.add(
          new ColorMap.Point(
              Integer.parseInt(parts[0]) / 255.0, Rgb.hex(Integer.parseInt(parts[1], 16))));
    }
    ColorMap map = new ColorMap(points);
    ALL.put(name, map);
    return map;
  }
}
