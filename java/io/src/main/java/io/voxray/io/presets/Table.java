package io.voxray.io.presets;

import static io.voxray.io.support.FileErrors.quote;

import io.voxray.ColorMap;
import io.voxray.Curve;
import io.voxray.Limits;
import io.voxray.Rgb;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * A transfer function as VTK defines it, to be traced with the straight lines that Voxray draws.
 */
final class Table {
  private static final double COLOR_TOLERANCE = 0.35 / 255;

  /** Finer than for colours, since the errors in opacity add up along a ray. */
  private static final double OPACITY_TOLERANCE = 2e-4;

  /** Exporters' arithmetic leaves some levels just outside 0 to 1. */
  private static final double OVERSHOOT = 0.01;

  private final String name;
  private final List<Node> nodes = new ArrayList<>();

  Table(String name) {
    this.name = name;
  }

  /** Reads rows of a value, its levels and, if they are shaped, a midpoint and a sharpness. */
  static Table ofRows(String name, double[] numbers, int channels, boolean shaped)
      throws IOException {
    int width = 1 + channels + (shaped ? 2 : 0);
    if (numbers.length % width != 0) {
      throw new IOException(
          "%s has %s numbers, which is no multiple of %s"
              .formatted(quote(name), numbers.length, width));
    }
    Table table = new Table(name);
    for (int at = 0; at < numbers.length; at += width) {
      int end = at + 1 + channels;
      double[] levels = Arrays.copyOfRange(numbers, at + 1, end);
      table.add(numbers[at], levels, shaped ? numbers[end] : 0.5, shaped ? numbers[end + 1] : 0);
    }
    return table;
  }

  void add(double value, double... levels) throws IOException {
    add(value, levels, 0.5, 0);
  }

  void add(double value, double[] levels, double midpoint, double sharpness) throws IOException {
    if (!Float.isFinite((float) value)) {
      throw new IOException("%s has a point at %s".formatted(quote(name), value));
    }
    if (nodes.size() == Limits.CONTROL_POINTS) {
      throw new IOException("%s has over %s points".formatted(quote(name), Limits.CONTROL_POINTS));
    }
    double[] checked = new double[levels.length];
    for (int n = 0; n < levels.length; n++) {
      checked[n] = fraction("level", levels[n]);
    }
    // Adding 0 turns -0 into 0, which would otherwise be sorted apart.
    nodes.add(
        new Node(
            value + 0, checked, fraction("midpoint", midpoint), fraction("sharpness", sharpness)));
  }

  /** A table of one channel gives greys. */
  ColorMap toColors(ColorSpace space) throws IOException {
    return new ColorMap(
        trace(space, COLOR_TOLERANCE).stream()
            .map(p -> new ColorMap.Point(p.value(), rgb(p.levels())))
            .toList());
  }

  Curve toCurve() throws IOException {
    return new Curve(
        trace(ColorSpace.RGB, OPACITY_TOLERANCE).stream()
            .map(p -> new Curve.Point(p.value(), p.levels()[0]))
            .toList());
  }

  /** Returns a curve that is 1 where the table has no points. */
  Curve toFactor() throws IOException {
    return nodes.stream().allMatch(node -> node.levels()[0] == 1) ? Curve.ONE : toCurve();
  }

  private List<Node> trace(ColorSpace space, double tolerance) throws IOException {
    if (nodes.isEmpty()) {
      throw new IOException(quote(name) + " has no points");
    }
    nodes.sort(Comparator.comparingDouble(Node::value));
    return Tracer.trace(
        space == ColorSpace.CIEDE2000 ? Ciede2000.onLattice(nodes) : nodes, space, tolerance);
  }

  private double fraction(String what, double number) throws IOException {
    if (!(number >= -OVERSHOOT && number <= 1 + OVERSHOOT)) {
      throw new IOException(
          "a %s in %s must be from 0 to 1, not %s".formatted(what, quote(name), number));
    }
    return Levels.clamp(number);
  }

  private static Rgb rgb(double[] levels) {
    return levels.length == 1
        ? new Rgb(levels[0], levels[0], levels[0])
        : new Rgb(levels[0], levels[1], levels[2]);
  }
}
