package io.voxray.io.formats.mrc;

import io.voxray.Grid;
import io.voxray.LengthUnit;
import io.voxray.Vec3;
import io.voxray.io.packed.Grids;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Places a map in its cell's frame: edge a along x, and edge b in the plane of x and y. */
final class MrcGeometry {
  private MrcGeometry() {}

  static Grid grid(MrcHeader header) throws IOException {
    List<Vec3> directions = edgeDirections(header);
    int[] edges = edges(header);
    boolean scaled = spacing(header, 0) > 0 && spacing(header, 1) > 0;
    List<Vec3> steps = new ArrayList<>();
    Vec3 start = Vec3.ZERO;
    for (int axis = 0; axis < 3; axis++) {
      double along = spacing(header, edges[axis]);
      // Images often have a cell of no depth.
      double spacing = !scaled ? 1 : along > 0 ? along : spacing(header, 0);
      // SerialEM negates an axis whose rows are stored from the top down.
      int sign = header.cellAxis(axis) < 0 ? -1 : 1;
      steps.add(directions.get(edges[axis]).times(sign * spacing));
      start = start.plus(steps.get(axis).times(header.start(axis)));
    }
    Vec3 origin = header.origin();
    return Grids.of(
        new int[] {header.size(0), header.size(1), header.depth()},
        steps,
        origin.length() > 0 ? origin : start,
        scaled ? LengthUnit.ANGSTROM : LengthUnit.UNKNOWN);
  }

  /** Returns the edge, from 0, of the columns, rows and sections. */
  private static int[] edges(MrcHeader header) throws IOException {
    int[] given = IntStream.range(0, 3).map(header::cellAxis).toArray();
    int[] edges = Arrays.stream(given).map(edge -> Math.abs(edge) - 1).toArray();
    int[] inOrder = {0, 1, 2};
    if (Arrays.equals(given, new int[3])) {
      return inOrder;
    } else if (!Arrays.equals(Arrays.stream(edges).sorted().toArray(), inOrder)) {
      throw new IOException("the axes " + Arrays.toString(given) + " are no order of 1, 2 and 3");
    }
    return edges;
  }

  private static double spacing(MrcHeader header, int edge) {
    return header.intervals(edge) > 0 ? header.cellLength(edge) / header.intervals(edge) : 0;
  }

  private static List<Vec3> edgeDirections(MrcHeader header) throws IOException {
    double cosAlpha = cosine(header.cellAngle(0));
    double cosBeta = cosine(header.cellAngle(1));
    double cosGamma = cosine(header.cellAngle(2));
    double sinGamma = Math.sqrt(1 - cosGamma * cosGamma);
    double y = (cosAlpha - cosBeta * cosGamma) / sinGamma;
    double z = Math.sqrt(1 - cosBeta * cosBeta - y * y);
    if (!(z > 0)) {
      throw new IOException(
          "no cell has the angles %s, %s and %s"
              .formatted(header.cellAngle(0), header.cellAngle(1), header.cellAngle(2)));
    }
    return List.of(new Vec3(1, 0, 0), new Vec3(cosGamma, sinGamma, 0), new Vec3(cosBeta, y, z));
  }

  /** An angle that was left at 0 is a right one, and its cosine is exactly 0. */
  private static double cosine(double degrees) {
    return degrees == 0 ? 0 : Math.sin(Math.toRadians(90 - degrees));
  }
}
