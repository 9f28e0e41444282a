package io.voxray.io.presets;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;

/**
 * The path between two colours that is shortest by the CIEDE2000 difference. Like VTK's, it runs
 * through a lattice of 17 levels a channel, and is walked at an even pace.
 */
final class Ciede2000 {
  /** A search can take tens of milliseconds. */
  private static final int MOST_COLORS = 512;

  private static final int SIDE = 17;
  private static final int CELLS = SIDE * SIDE * SIDE;
  private static final double[][] LAB =
      IntStream.range(0, CELLS).mapToObj(cell -> Cielab.of(rgb(cell))).toArray(double[][]::new);

  private record Visit(int cell, double distance) {}

  private Ciede2000() {}

  /** Returns a map's nodes, with their colours moved to the lattice as VTK moves them. */
  static List<Node> onLattice(List<Node> nodes) throws IOException {
    if (nodes.size() > MOST_COLORS) {
      throw new IOException("a CIEDE2000 map takes at most " + MOST_COLORS + " points");
    }
    return nodes.stream()
        .map(n -> new Node(n.value(), rgb(cell(n.levels())), n.midpoint(), n.sharpness()))
        .toList();
  }

  static DoubleFunction<double[]> path(double[] from, double[] to) {
    List<double[]> stops = search(cell(from), cell(to)).stream().map(cell -> LAB[cell]).toList();
    if (stops.size() == 1) {
      return share -> from;
    }
    double[] legs = new double[stops.size() - 1];
    Arrays.setAll(legs, n -> difference(stops.get(n), stops.get(n + 1)));
    double length = Arrays.stream(legs).sum();
    return share -> {
      double left = share * length;
      int leg = 0;
      for (; leg < legs.length - 1 && left > legs[leg]; leg++) {
        left -= legs[leg];
      }
      return Cielab.toRgb(Levels.mix(stops.get(leg), stops.get(leg + 1), left / legs[leg]));
    };
  }

  /** Dijkstra's search. It runs backwards, so that each cell learns which comes next. */
  private static List<Integer> search(int start, int end) {
    double[] distances = new double[CELLS];
    Arrays.fill(distances, Double.POSITIVE_INFINITY);
    distances[end] = 0;
    int[] next = new int[CELLS];
    Queue<Visit> front = new PriorityQueue<>(Comparator.comparingDouble(Visit::distance));
    for (Visit at = new Visit(end, 0); at.cell() != start; at = front.remove()) {
      if (at.distance() > distances[at.cell()]) {
        continue;
      }
      for (int move = 0; move < 27; move++) {
        int cell = neighbor(at.cell(), move);
        if (distances[cell] > at.distance()) {
          double distance = at.distance() + difference(LAB[at.cell()], LAB[cell]);
          if (distance < distances[cell]) {
            distances[cell] = distance;
            next[cell] = at.cell();
            front.add(new Visit(cell, distance));
          }
        }
      }
    }
    return IntStream.iterate(start, cell -> cell >= 0, cell -> cell == end ? -1 : next[cell])
        .boxed()
        .toList();
  }

  private static int neighbor(int cell, int move) {
    return cell(
        cell % SIDE + move % 3 - 1,
        cell / SIDE % SIDE + move / 3 % 3 - 1,
        cell / (SIDE * SIDE) + move / 9 - 1);
  }

  private static int cell(double[] rgb) {
    return cell(
        Arrays.stream(rgb).mapToInt(level -> (int) Math.round(level * (SIDE - 1))).toArray());
  }

  private static int cell(int... steps) {
    int cell = 0;
    for (int n = 2; n >= 0; n--) {
      cell = cell * SIDE + Math.max(0, Math.min(steps[n], SIDE - 1));
    }
    return cell;
  }

  private static double[] rgb(int cell) {
    return IntStream.of(cell, cell / SIDE, cell / (SIDE * SIDE))
        .mapToDouble(n -> n % SIDE / (SIDE - 1.0))
        .toArray();
  }

  /** The formula of CIE 142-2001, between two CIELAB colours. */
  private static double difference(double[] p, double[] q) {
    double stretch = 1.5 - vividness((Math.hypot(p[1], p[2]) + Math.hypot(q[1], q[2])) / 2) / 2;
    double chromaP = Math.hypot(stretch * p[1], p[2]);
    double chromaQ = Math.hypot(stretch * q[1], q[2]);
    double hueP = Math.toDegrees(Math.atan2(p[2], stretch * p[1]));
    double turn = Math.IEEEremainder(Math.toDegrees(Math.atan2(q[2], stretch * q[1])) - hueP, 360);
    double hue = (hueP + turn / 2 + 360) % 360;
    double chroma = (chromaP + chromaQ) / 2;
    double fromMiddle = Math.pow((p[0] + q[0]) / 2 - 50, 2);
    double hueWeight =
        1
            - 0.17 * cos(hue - 30)
            + 0.24 * cos(2 * hue)
            + 0.32 * cos(3 * hue + 6)
            - 0.2 * cos(4 * hue - 63);
    double l = (q[0] - p[0]) / (1 + 0.015 * fromMiddle / Math.sqrt(20 + fromMiddle));
    double c = (chromaQ - chromaP) / (1 + 0.045 * chroma);
    double h = 2 * Math.sqrt(chromaP * chromaQ) * sin(turn / 2) / (1 + 0.015 * chroma * hueWeight);
    double rotation = -2 * vividness(chroma) * sin(60 * Math.exp(-Math.pow((hue - 275) / 25, 2)));
    return Math.sqrt(l * l + c * c + h * h + rotation * c * h);
  }

  private static double vividness(double chroma) {
    double power = Math.pow(chroma / 25, 7);
    return Math.sqrt(power / (power + 1));
  }

  private static double cos(double degrees) {
    return Math.cos(Math.toRadians(degrees));
  }

  private static double sin(double degrees) {
    return Math.sin(Math.toRadians(degrees));
  }
}
