package io.voxray;

import java.nio.IntBuffer;

/** Draws a scene's {@link Annotation}s. */
final class Annotations {
  private Annotations() {}

  /** The pixels are premultiplied ARGB, with no gap between rows. */
  static void draw(Scene scene, Camera camera, IntBuffer pixels, int width, int height) {}
}
