package io.voxray;

import java.util.List;
import java.util.stream.Stream;

/**
 * A level from 0 to 1 for each value: linear between its points and constant beyond the ends. Two
 * points at one value make a step, and that value takes the later level.
 *
 * <pre>{@code
 * Curve bone = Curve.of(130, 0).to(450, 0.7).to(1200, 0.9);
 * }</pre>
 *
 * @param points at least one, in order of value
 */
public record Curve(List<Point> points) {
  /** The curve that is 1 everywhere. */
  public static final Curve ONE = of(0, 1);

  /**
   * A point on a curve.
   *
   * @param value a voxel value, or a gradient's magnitude
   * @param level from 0 to 1
   */
  public record Point(double value, double level) {
    /** Checks both numbers. */
    public Point {
      Check.finite("a curve's value", value);
      Check.fraction("a curve's level", level);
    }
  }

  /** Checks the number and the order of the points. */
  public Curve {
    points = List.copyOf(points);
    Check.controlPoints("a curve", points.stream().mapToDouble(Point::value).toArray());
  }

  /** Returns a curve that starts at one point. */
  public static Curve of(double value, double level) {
    return new Curve(List.of(new Point(value, level)));
  }

  /** Returns this curve, continued to one more point. */
  public Curve to(double value, double level) {
    return new Curve(Stream.concat(points.stream(), Stream.of(new Point(value, level))).toList());
  }

  /** Returns this curve, moved along the value axis. */
  public Curve shifted(double offset) {
    return new Curve(points.stream().map(p -> new Point(p.value() + offset, p.level())).toList());
  }

  /** Returns this curve, stretched so that its first and last points are at the range's ends. */
  public Curve over(ValueRange range) {
    ValueAxis<Point> axis = axis();
    return new Curve(
        points.stream()
            .map(p -> new Point(axis.stretch(p, range.min(), range.max()), p.level()))
            .toList());
  }

  /** Returns the level at a value. */
  public double at(double value) {
    return axis().find(value).of(Point::level);
  }

  /** Returns the values from the first point to the last. */
  public ValueRange range() {
    return axis().range();
  }

  private ValueAxis<Point> axis() {
    return new ValueAxis<>(points, Point::value);
  }
}
