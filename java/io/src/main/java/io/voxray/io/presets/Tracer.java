package io.voxray.io.presets;

import io.voxray.Limits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;

/** Follows the curves between nodes with straight lines, halving each until it is close enough. */
final class Tracer {
  private static final int PROBES = 16;
  private static final double SHORTEST = 0x1p-14;

  /**
   * VTK gives a value that lies on a step the earlier level, and Voxray the later. So steps are
   * made into ramps, over this share of the table.
   */
  private static final double RAMP = 1e-6;

  private final List<Node> points = new ArrayList<>();
  private final ColorSpace space;
  private final double tolerance;
  private final double ramp;

  private Tracer(ColorSpace space, double tolerance, double ramp) {
    this.space = space;
    this.tolerance = tolerance;
    this.ramp = ramp;
  }

  /** Returns the ends of the lines, for nodes that are in order of value. */
  static List<Node> trace(List<Node> nodes, ColorSpace space, double tolerance) throws IOException {
    double span = nodes.get(nodes.size() - 1).value() - nodes.get(0).value();
    Tracer tracer = new Tracer(space, tolerance, RAMP * span);
    tracer.add(nodes.get(0).value(), nodes.get(0).levels());
    for (int n = 1; n < nodes.size(); n++) {
      tracer.join(nodes.get(n - 1), nodes.get(n));
    }
    return tracer.points;
  }

  private void join(Node from, Node to) throws IOException {
    if (from.value() == to.value() || space == ColorSpace.STEP) {
      add(from.value() + ramp, to.levels());
    } else if (from.isStep()) {
      add(from.valueAt(0.5, to), from.levels());
      add(from.valueAt(0.5, to), to.levels());
    } else {
      DoubleFunction<double[]> path = space.path(from.levels(), to.levels());
      DoubleFunction<Node> curve =
          at -> new Node(from.valueAt(at, to), path.apply(from.shareAt(at)));
      if (from.midpoint() == 0.5) {
        fillIn(curve, 0, 1);
      } else {
        split(curve, 0, 1);
      }
    }
    add(to.value(), to.levels());
  }

  private void fillIn(DoubleFunction<Node> curve, double start, double end) throws IOException {
    double[] first = curve.apply(start).levels();
    double[] last = curve.apply(end).levels();
    for (int probe = 1; probe < PROBES && end - start > SHORTEST; probe++) {
      double share = (double) probe / PROBES;
      double[] exact = curve.apply(start + share * (end - start)).levels();
      if (Levels.difference(exact, Levels.mix(first, last, share)) > tolerance) {
        split(curve, start, end);
        return;
      }
    }
  }

  private void split(DoubleFunction<Node> curve, double start, double end) throws IOException {
    double middle = (start + end) / 2;
    Node point = curve.apply(middle);
    fillIn(curve, start, middle);
    add(point.value(), point.levels());
    fillIn(curve, middle, end);
  }

  private void add(double value, double[] levels) throws IOException {
    if (points.size() == Limits.CONTROL_POINTS) {
      throw new IOException("its curves need over " + Limits.CONTROL_POINTS + " points");
    }
    double last = points.isEmpty() ? value : points.get(points.size() - 1).value();
    points.add(new Node(Math.max(value, last), Arrays.stream(levels).map(Levels::clamp).toArray()));
  }
}
