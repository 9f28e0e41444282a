package io.voxray;

import io.voxray.Overlay.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The few characters that annotations need, as lines, since a server may have no fonts. */
final class StrokeFont {
  /**
   * Each character and its strokes. A point is two hex digits: x, and y from the baseline at 2 up
   * to the top of a capital at a. One that follows a ~ is the control point of a parabola.
   */
  private static final String SHAPES =
      """
      0 3a~0a06~0232~6266~6a3a
      1 082a22
      2 08~0a3a~6a68~674502 0262
      3 09~1a3a~6a68~6626~6664~6232~1203
      4 525a0464
      5 5a1a06~1737~6764~6232~1203
      6 5a~0a05~0232~6264~6737~1705
      7 0a6a22
      8 36~0608~0a3a~6a68~6636~0604~0232~6264~6636
      9 12~6267~6a3a~0a08~0535~5567
      . 0203131202
      + 0666 3339
      - 0646
      c 57~4838~0805~0232~4253
      e 0555~5838~0805~0232~4253
      m 0208 06~1828~484642 46~5868~888682
      n 0208 06~1838~585652
      µ 0008 04~0222~4254 5852
      Å 023a62 1555 3b~2b2c~2d3d~4d4c~4b3b
      A 023a62 1555
      I 0a4a 2a22 0242
      L 0a0252
      P 020a3a~6a68~653505
      R 020a3a~6a68~663606 3662
      S 69~5a3a~0a08~0736~6564~6232~1203
      X 026a 0a62
      Y 0a366a 3632
      Z 0a6a0262
      """;

  private static final double CAPITAL = 8;
  private static final double MIDDLE = 6;
  private static final double GAP = 2.5 / CAPITAL;
  private static final int CHORDS = 4;

  /** In capital heights, from the left end of a capital's middle line, with y downward. */
  private record Glyph(List<Line> lines, double width) {}

  private static final Glyph SPACE = new Glyph(List.of(), 0.2);
  private static final Map<Character, Glyph> GLYPHS =
      SHAPES
          .lines()
          .collect(Collectors.toMap(row -> row.charAt(0), row -> parse(row.substring(1))));

  private StrokeFont() {}

  /** Returns the width of a text in capital heights. */
  static double width(String text) {
    double width = -GAP;
    for (int n = 0; n < text.length(); n++) {
      width += glyph(text, n).width() + GAP;
    }
    return width;
  }

  /** Returns the lines of a text whose capitals are {@code em} high. */
  static List<Line> lines(String text, double left, double middle, double em) {
    List<Line> lines = new ArrayList<>();
    double x = left;
    for (int n = 0; n < text.length(); n++) {
      for (Line line : glyph(text, n).lines()) {
        lines.add(line.placed(em, x, middle));
      }
      x += (glyph(text, n).width() + GAP) * em;
    }
    return lines;
  }

  private static Glyph glyph(String text, int index) {
    return GLYPHS.getOrDefault(text.charAt(index), SPACE);
  }

  private static Glyph parse(String strokes) {
    List<Line> lines = new ArrayList<>();
    Vec3 pen = Vec3.ZERO;
    for (int at = 0; at < strokes.length(); ) {
      if (strokes.charAt(at) == ' ') {
        pen = point(strokes, at + 1);
        at += 3;
        continue;
      }
      boolean curved = strokes.charAt(at) == '~';
      Vec3 start = pen;
      Vec3 control = point(strokes, curved ? at + 1 : at);
      at += curved ? 5 : 2;
      Vec3 end = point(strokes, at - 2);
      for (int chord = curved ? 1 : CHORDS; chord <= CHORDS; chord++) {
        double t = (double) chord / CHORDS;
        Vec3 next = between(between(start, control, t), between(control, end, t), t);
        lines.add(new Line(pen.x(), pen.y(), next.x(), next.y()));
        pen = next;
      }
    }
    return new Glyph(lines, lines.stream().mapToDouble(Line::right).max().orElseThrow());
  }

  private static Vec3 point(String strokes, int at) {
    int x = Character.digit(strokes.charAt(at), 16);
    int y = Character.digit(strokes.charAt(at + 1), 16);
    return new Vec3(x / CAPITAL, (MIDDLE - y) / CAPITAL, 0);
  }

  private static Vec3 between(Vec3 from, Vec3 to, double fraction) {
    return from.plus(to.minus(from).times(fraction));
  }
}
