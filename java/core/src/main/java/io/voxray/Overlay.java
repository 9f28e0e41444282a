package io.voxray;

import java.nio.IntBuffer;
import java.util.List;

/** Draws anti-aliased lines and text over a picture, light within a dark halo. */
final class Overlay {
  static final int WHITE = 0xFFFFFF;

  private static final float HALO_OPACITY = 0.8f;

  /** In pixels from the top left corner. */
  record Line(double x0, double y0, double x1, double y1) {
    Line placed(double scale, double x, double y) {
      return new Line(x + x0 * scale, y + y0 * scale, x + x1 * scale, y + y1 * scale);
    }

    double right() {
      return Math.max(x0, x1);
    }
  }

  final int width;
  final int height;

  /** The height of a capital, in pixels, which sets every other size. */
  final int em;

  /** Half the width of a letter's strokes. */
  final double pen;

  private final double halo;
  private final IntBuffer pixels;

  /** The pixels are premultiplied ARGB, with no gap between rows. */
  Overlay(IntBuffer pixels, int width, int height) {
    this.pixels = pixels;
    this.width = width;
    this.height = height;
    em = Math.max(8, 5 + Math.min(width, height) / 64);
    pen = Math.max(0.7, em / 16.0);
    halo = Math.max(1.3, em / 12.0);
  }

  double widthOf(String text) {
    return StrokeFont.width(text) * em;
  }

  /** Centres a text on a point, or so near it that the first stem and the baseline are sharp. */
  void write(String text, double x, double y, int rgb) {
    double left = Math.round(x - widthOf(text) / 2 - pen) + pen;
    double baseline = Math.round(y + em / 2.0 + pen) - pen;
    stroke(StrokeFont.lines(text, left, baseline - em / 2.0, em), pen, rgb);
  }

  /** Draws lines as one figure, so that the halo of one does not cover the ink of another. */
  void stroke(List<Line> lines, double radius, int rgb) {
    float reach = (float) (radius + halo + 0.5);
    float inkReach = (float) (radius + 0.5);
    Distances distances = new Distances(lines, reach, width, height);
    for (int y = distances.top; y < distances.bottom; y++) {
      for (int x = distances.left; x < distances.right; x++) {
        float squared = distances.squaredAt(x, y);
        if (squared < reach * reach) {
          float distance = (float) Math.sqrt(squared);
          int ink = share(inkReach - distance);
          int shade = (int) (HALO_OPACITY * share(reach - distance));
          int at = y * width + x;
          pixels.put(at, mix(mix(pixels.get(at), 0, shade), rgb, ink));
        }
      }
    }
  }

  /** Returns a coverage in 256ths. */
  private static int share(float coverage) {
    return Math.max(0, Math.min((int) (256 * coverage), 256));
  }

  /** Lays an opaque colour over a share of a pixel, two channels at a time. */
  private static int mix(int pixel, int rgb, int share) {
    int color = 0xFF000000 | rgb;
    int pair = 0x00FF00FF;
    int half = 0x00800080;
    int low = (pixel & pair) * (256 - share) + (color & pair) * share + half;
    int high = (pixel >>> 8 & pair) * (256 - share) + (color >>> 8 & pair) * share + half;
    return (low >>> 8 & pair) | (high & ~pair);
  }
}
