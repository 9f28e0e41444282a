package io.voxray.io.presets;

import io.voxray.Shading;
import java.io.IOException;

/** The four terms of lighting, which all formats name alike. */
final class Lighting {
  /** What VTK, and so 3D Slicer, takes for a term that is not given. */
  static final Shading VTK = new Shading(0.1, 0.7, 0.2, 10);

  interface Terms {
    double number(String name, double absent) throws IOException;
  }

  private Lighting() {}

  static Shading read(Terms terms, Shading absent) throws IOException {
    return new Shading(
        terms.number("ambient", absent.ambient()),
        terms.number("diffuse", absent.diffuse()),
        terms.number("specular", absent.specular()),
        terms.number("specularPower", absent.shininess()));
  }
}
