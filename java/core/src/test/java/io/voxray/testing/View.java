package io.voxray.testing;

import io.voxray.Camera;
import io.voxray.Grid;
import io.voxray.Layer;
import io.voxray.Look;
import io.voxray.Pixels;
import io.voxray.Projection.Orthographic;
import io.voxray.Projection.Perspective;
import io.voxray.Renderer;
import io.voxray.Scene;
import io.voxray.Slice;
import io.voxray.Vec3;
import io.voxray.Volume;
import io.voxray.VoxelSource;

/** A camera and an image size. */
public record View(Camera camera, int width, int height) {
  /** The points {@code origin + t direction}, where the direction has length 1. */
  public record Ray(Vec3 origin, Vec3 direction) {
    public Vec3 at(double t) {
      return origin.plus(direction.times(t));
    }

    /** Returns the {@code t} at which the ray's line meets a plane. */
    public double to(Vec3 point, Vec3 normal) {
      return point.minus(origin).dot(normal) / direction.dot(normal);
    }

    public Vec3 on(Slice slice) {
      return at(to(slice.point(), slice.normal()));
    }

    /** Returns how far the ray's line passes from the world's origin. */
    public double miss() {
      return origin.cross(direction).length();
    }
  }

  /** Looks along i, with pixel (x, y) on voxels (any, x, y). Those must be square. */
  public static View alongI(Grid grid) {
    return along(grid, grid.axisI(), grid.axisK(), grid.height(), grid.depth());
  }

  /** Looks along j, with pixel (x, y) on voxels (y, any, x). Those must be square. */
  public static View alongJ(Grid grid) {
    return along(grid, grid.axisJ(), grid.axisI(), grid.depth(), grid.width());
  }

  /** Looks along k, with pixel (x, y) on voxels (x, y, any). Those must be square. */
  public static View alongK(Grid grid) {
    return along(grid, grid.axisK(), grid.axisJ(), grid.width(), grid.height());
  }

  private static View along(Grid grid, Vec3 forward, Vec3 down, int width, int height) {
    Vec3 middle = Formula.middle(grid);
    Vec3 eye = middle.minus(forward.times(grid.width() + grid.height() + grid.depth()));
    return new View(
        Camera.orthographic(eye, middle, down.times(-1), height * down.length()), width, height);
  }

  /** Returns the same camera with {@code factor} times as many pixels each way. */
  public View finer(int factor) {
    return new View(camera, width * factor, height * factor);
  }

  /** Returns this view from another side. */
  public View orbit(double azimuth, double elevation) {
    return new View(camera.orbit(azimuth, elevation), width, height);
  }

  /** Returns how far a point is along the line of sight. */
  public double depthOf(Vec3 point) {
    return point.minus(camera.position()).dot(camera.target().minus(camera.position()).unit());
  }

  /** Returns the ray through the centre of a pixel. */
  public Ray ray(int x, int y) {
    Vec3 forward = camera.target().minus(camera.position()).unit();
    Vec3 right = forward.cross(camera.up()).unit();
    Vec3 offset =
        right
            .times((2.0 * x + 1 - width) / height)
            .plus(right.cross(forward).times((height - 2.0 * y - 1) / height));
    if (camera.projection() instanceof Perspective perspective) {
      double reach = Math.tan(Math.toRadians(perspective.fovY() / 2));
      return new Ray(camera.position(), forward.plus(offset.times(reach)).unit());
    }
    double reach = ((Orthographic) camera.projection()).height() / 2;
    return new Ray(camera.position().plus(offset.times(reach)), forward);
  }

  public Picture draw(Renderer renderer, Scene scene) {
    int[] pixels = new int[width * height];
    renderer.render(scene, camera, Pixels.of(pixels, width, height));
    return new Picture(width, pixels);
  }

  /** Draws a layer over nothing, so that the pixels have its alpha. */
  public Picture draw(Renderer renderer, Layer layer) {
    return draw(renderer, Scene.of(layer).withTransparentBackground());
  }

  /** Uploads voxels for one picture over nothing. */
  public Picture draw(Renderer renderer, VoxelSource voxels, Look look) {
    try (Volume volume = renderer.upload(voxels)) {
      return draw(renderer, Layer.of(volume, look));
    }
  }
}
