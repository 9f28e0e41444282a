package io.voxray;

import java.nio.IntBuffer;

/** Draws a scene's {@link Annotation}s. */
final class Annotations {
  /** The shorter sides, in pixels, below which annotations would run into each other. */
  private static final int LEAST_SIDE = 128;

  private static final int LEAST_SIDE_FOR_MARKER = 176;

  private Annotations() {}

  /** The pixels are premultiplied ARGB, with no gap between rows. */
  static void draw(Scene scene, Camera camera, IntBuffer pixels, int width, int height) {
    int side = Math.min(width, height);
    if (side < LEAST_SIDE) {
      return;
    }
    Overlay overlay = new Overlay(pixels, width, height);
    if (scene.annotations().contains(Annotation.SCALE_BAR)) {
      ScaleBar.draw(overlay, camera.viewHeight() / height, scene.unit());
    }
    if (scene.annotations().contains(Annotation.ORIENTATION_LETTERS)) {
      new Compass(scene, camera).drawLetters(overlay);
    }
    if (scene.annotations().contains(Annotation.ORIENTATION_MARKER)
        && side >= LEAST_SIDE_FOR_MARKER) {
      new Compass(scene, camera).drawMarker(overlay);
    }
  }
}
