package io.voxray;

import io.voxray.Overlay.Line;
import java.util.Arrays;
import java.util.List;

/** How far each pixel in the box around some lines is from the nearest, if that is within reach. */
final class Distances {
  final int left;
  final int top;
  final int right;
  final int bottom;
  private final float[] squares;

  /** The box is cut to an image of the given size. */
  Distances(List<Line> lines, float reach, int width, int height) {
    int minX = width;
    int minY = height;
    int maxX = 0;
    int maxY = 0;
    for (Line line : lines) {
      minX = Math.min(minX, first(line.x0(), line.x1(), reach));
      minY = Math.min(minY, first(line.y0(), line.y1(), reach));
      maxX = Math.max(maxX, end(line.x0(), line.x1(), reach, width));
      maxY = Math.max(maxY, end(line.y0(), line.y1(), reach, height));
    }
    left = minX;
    top = minY;
    right = Math.max(maxX, left);
    bottom = Math.max(maxY, top);
    squares = new float[(right - left) * (bottom - top)];
    Arrays.fill(squares, Float.POSITIVE_INFINITY);
    for (Line line : lines) {
      add(line, reach);
    }
  }

  float squaredAt(int x, int y) {
    return squares[index(x, y)];
  }

  private void add(Line line, float reach) {
    float alongX = (float) (line.x1() - line.x0());
    float alongY = (float) (line.y1() - line.y0());
    float inverse = 1 / Math.max(alongX * alongX + alongY * alongY, Float.MIN_NORMAL);
    int firstX = first(line.x0(), line.x1(), reach);
    int endX = end(line.x0(), line.x1(), reach, right);
    int endY = end(line.y0(), line.y1(), reach, bottom);
    for (int y = first(line.y0(), line.y1(), reach); y < endY; y++) {
      float dy = (float) (y + 0.5 - line.y0());
      float dx = (float) (firstX + 0.5 - line.x0());
      for (int at = index(firstX, y); at < index(endX, y); at++, dx++) {
        float t = (dx * alongX + dy * alongY) * inverse;
        t = t < 0 ? 0 : t > 1 ? 1 : t;
        float offX = dx - t * alongX;
        float offY = dy - t * alongY;
        float square = offX * offX + offY * offY;
        if (square < squares[at]) {
          squares[at] = square;
        }
      }
    }
  }

  private int index(int x, int y) {
    return (y - top) * (right - left) + x - left;
  }

  /** Returns the first pixel whose centre is within reach of the span between two coordinates. */
  private static int first(double one, double other, float reach) {
    return Math.max((int) (Math.min(one, other) - reach + 0.5), 0);
  }

  private static int end(double one, double other, float reach, int limit) {
    return Math.min((int) (Math.max(one, other) + reach + 0.5), limit);
  }
}
