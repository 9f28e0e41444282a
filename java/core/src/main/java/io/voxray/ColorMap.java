package io.voxray;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A colour for each voxel value: linear between its points and constant beyond the ends. Two points
 * at one value make a step, and that value takes the later colour.
 *
 * <pre>{@code
 * ColorMap fire = ColorMap.of(0, Rgb.BLACK).to(100, Rgb.hex(0xFF4000)).to(255, Rgb.WHITE);
 * }</pre>
 *
 * @param points at least one, in order of value
 */
public record ColorMap(List<Point> points) {
  /**
   * A point in a colour map.
   *
   * @param value a voxel value
   * @param color its colour
   */
  public record Point(double value, Rgb color) {
    /** Checks that the value is finite. */
    public Point {
      Check.finite("a colour map's value", value);
      Objects.requireNonNull(color, "color");
    }
  }

  /** Checks the number and the order of the points. */
  public ColorMap {
    points = List.copyOf(points);
    Check.controlPoints("a colour map", points.stream().mapToDouble(Point::value).toArray());
  }

  /** Returns a colour map that starts at one point. */
  public static ColorMap of(double value, Rgb color) {
    return new ColorMap(List.of(new Point(value, color)));
  }

  /** Returns this colour map, continued to one more point. */
  public ColorMap to(double value, Rgb color) {
    return new ColorMap(
        Stream.concat(points.stream(), Stream.of(new Point(value, color))).toList());
  }

  /** Returns this map, stretched so that its first and last points are at the range's ends. */
  public ColorMap over(ValueRange range) {
    return new ColorMap(stretched(range.min(), range.max()));
  }

  /** Returns this map with its colours in the opposite order, over the same values. */
  public ColorMap reversed() {
    List<Point> mirrored = new ArrayList<>(stretched(range().max(), range().min()));
    Collections.reverse(mirrored);
    return new ColorMap(mirrored);
  }

  /** Returns the colour at a value. */
  public Rgb at(double value) {
    ValueAxis.Place<Point> place = axis().find(value);
    return new Rgb(
        place.of(p -> p.color().red()),
        place.of(p -> p.color().green()),
        place.of(p -> p.color().blue()));
  }

  /** Returns the values from the first point to the last. */
  public ValueRange range() {
    return axis().range();
  }

  private List<Point> stretched(double start, double end) {
    ValueAxis<Point> axis = axis();
    return points.stream().map(p -> new Point(axis.stretch(p, start, end), p.color())).toList();
  }

  private ValueAxis<Point> axis() {
    return new ValueAxis<>(points, Point::value);
  }
}
