package io.voxray;

import io.voxray.Projection.Orthographic;
import io.voxray.Projection.Perspective;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Where a scene is seen from. The camera may be inside the volume.
 *
 * <pre>{@code
 * Camera camera = Camera.framing(scene).orbit(30, 10).zoom(1.5);
 * }</pre>
 *
 * @param position the eye, in the world
 * @param target the point at the centre of the picture, about which the camera orbits
 * @param up the direction that is upward in the picture, and the axis of an orbit
 * @param projection perspective or orthographic
 */
public record Camera(Vec3 position, Vec3 target, Vec3 up, Projection projection) {
  private static final double DEFAULT_FOV_Y = 30;

  /** An orbit stops this many radians short of looking along {@code up}. */
  private static final double POLE = 1e-3;

  /** Checks that the numbers are finite and that the three vectors fix an orientation. */
  public Camera {
    Check.finite("the camera's position", position);
    Check.finite("the camera's target", target);
    Check.direction("the camera's up vector", up);
    Check.direction("the line from the camera's position to its target", target.minus(position));
    Check.that(
        target.minus(position).unit().cross(up.unit()).length() > 1e-9,
        "the camera's up vector %s is parallel to its line of sight",
        up);
    Objects.requireNonNull(projection, "projection");
  }

  /** Returns a perspective camera with a full vertical angle of {@code fovY} degrees. */
  public static Camera perspective(Vec3 position, Vec3 target, Vec3 up, double fovY) {
    return new Camera(position, target, up, new Perspective(fovY));
  }

  /** Returns an orthographic camera whose view is {@code height} tall, in the world. */
  public static Camera orthographic(Vec3 position, Vec3 target, Vec3 up, double height) {
    return new Camera(position, target, up, new Orthographic(height));
  }

  /**
   * Returns a perspective camera in front of the patient, with the head up. It shows all of the
   * scene through any orbit, in an image that is at least as wide as it is tall.
   *
   * <p>A single slice is seen face on. One of constant k has i to the right and j downward, as an
   * image does. One of constant i or j has k upward and its other axis to the right.
   */
  public static Camera framing(Scene scene) {
    Grid grid = scene.gridOf(0);
    Camera camera;
    if (grid.depth() == 1) {
      camera = facing(grid.axisI(), grid.axisJ().times(-1));
    } else if (grid.height() == 1) {
      camera = facing(grid.axisI(), grid.axisK());
    } else if (grid.width() == 1) {
      camera = facing(grid.axisJ(), grid.axisK());
    } else {
      return from(Viewpoint.ANTERIOR, scene);
    }
    return camera.fit(scene, 1);
  }

  /** Returns a perspective camera on one side of the patient, which shows all of the scene. */
  public static Camera from(Viewpoint side, Scene scene) {
    return perspective(side.towardsEye, Vec3.ZERO, side.up, DEFAULT_FOV_Y).fit(scene, 1);
  }

  /**
   * Returns an upright camera that suits the first layer. A patient is seen from the front, and
   * anything else as its slices are displayed. A lit surface is seen from a little to one side.
   */
  public static Camera suggestedFor(Scene scene) {
    Layer layer = scene.layers().get(0);
    Grid grid = scene.gridOf(0);
    if (grid.isFlat()) {
      return framing(scene);
    }
    Hints hints = layer.volume().hints();
    Camera straight =
        hints.anatomical()
            ? framing(scene)
            : facing(grid.axisI(), grid.axisJ().times(-1)).fit(scene, 1);
    if (scene.layers().stream().anyMatch(each -> each.visible() && each.slice().isPresent())) {
      return straight.orbit(30, 25); // so that no usual plane is seen edge on
    }
    return layer.look().mode().isProjection() ? straight : straight.orbit(25, 10);
  }

  /**
   * Returns the 2D view of a slice: orthographic, on the side that its normal faces, and filled by
   * the scene. The head is up, or the front for a slice that is nearly axial.
   *
   * @param aspect the image's width over its height
   */
  public static Camera facing(Slice slice, Scene scene, double aspect) {
    Check.positive("the aspect ratio", aspect);
    Vec3 back = slice.normal().unit();
    Viewpoint like = Math.abs(back.z()) > Math.sqrt(0.5) ? Viewpoint.INFERIOR : Viewpoint.ANTERIOR;
    Vec3 right = like.up.cross(back).unit();
    Vec3 up = back.cross(right);
    Bounds seen = Bounds.of(scene.corners(), new Transform(right, up, back, Vec3.ZERO));
    Vec3 target = seen.center().plus(back.times(slice.point().minus(seen.center()).dot(back)));
    double height =
        Math.max(Math.max(seen.size().y(), seen.size().x() / aspect), scene.gridOf(0).voxelSize());
    return orthographic(target.plus(back.times(seen.size().length() + height)), target, up, height);
  }

  private static Camera facing(Vec3 right, Vec3 up) {
    return perspective(right.unit().cross(up.unit()), Vec3.ZERO, up.unit(), DEFAULT_FOV_Y);
  }

  /**
   * Returns a camera that faces as this one does, and shows all of a scene through any orbit.
   *
   * @param aspect the image's width over its height
   */
  public Camera fit(Scene scene, double aspect) {
    Check.positive("the aspect ratio", aspect);
    List<Vec3> corners = scene.corners();
    Vec3 center = Bounds.of(corners, Transform.IDENTITY).center();
    double radius =
        corners.stream()
            .mapToDouble(corner -> corner.minus(center).length())
            .reduce(scene.gridOf(0).voxelSize() / 2, Math::max);
    double narrowing = Math.min(aspect, 1);
    if (projection instanceof Perspective perspective) {
      double distance = radius / Math.sin(Math.atan(perspective.reach() * narrowing));
      return new Camera(center.minus(forward().times(distance)), center, up, projection);
    }
    return orthographic(
        center.minus(forward().times(2 * radius)), center, up, 2 * radius / narrowing);
  }

  /**
   * Returns this camera, moved around its target.
   *
   * @param azimuth degrees to the camera's right: a right-handed turn about {@code up}
   * @param elevation degrees towards {@code up}; the camera stops just short of either pole
   */
  public Camera orbit(double azimuth, double elevation) {
    Check.finite("the azimuth", azimuth);
    Check.finite("the elevation", elevation);
    Vec3 arm = position.minus(target);
    double fromTop = Math.atan2(arm.cross(up).length(), arm.dot(up));
    double most = Math.max(fromTop - POLE, 0);
    double least = Math.min(fromTop + POLE - Math.PI, 0);
    double rise = Math.max(least, Math.min(Math.toRadians(elevation), most));
    Vec3 turned = arm.turned(right(), -rise).turned(up.unit(), Math.toRadians(azimuth));
    return new Camera(target.plus(turned), target, up, projection);
  }

  /**
   * Returns this camera and its target, moved sideways.
   *
   * @param rightward the move to the right, as a fraction of the view's height at the target
   * @param upward the move upward, likewise
   */
  public Camera pan(double rightward, double upward) {
    Check.finite("the pan to the right", rightward);
    Check.finite("the pan upward", upward);
    Vec3 move = right().times(rightward).plus(upward().times(upward)).times(viewHeight());
    return new Camera(position.plus(move), target.plus(move), up, projection);
  }

  /**
   * Returns a camera that shows the target {@code factor} times as large. A perspective camera
   * moves closer; an orthographic one narrows its view.
   */
  public Camera zoom(double factor) {
    Check.positive("the zoom factor", factor);
    if (projection instanceof Perspective) {
      return new Camera(
          target.plus(position.minus(target).times(1 / factor)), target, up, projection);
    }
    return toOrthographic(viewHeight() / factor);
  }

  /** Returns an orthographic camera that shows the target as large as this one does. */
  public Camera toOrthographic() {
    return toOrthographic(viewHeight());
  }

  /**
   * Returns where a point appears in an image, for drawing over it.
   *
   * @return x and y from the image's top left corner, so that the first pixel's centre is (0.5,
   *     0.5), and as z the depth along the line of sight; empty if the point is behind the camera
   */
  public Optional<Vec3> toPixel(Vec3 world, int width, int height) {
    Check.imageSize(width, height);
    Vec3 offset = world.minus(position);
    double depth = offset.dot(forward());
    double pixelsPerUnit = height / viewHeightAt(depth);
    return depth < 0 || !Double.isFinite(pixelsPerUnit)
        ? Optional.empty()
        : Optional.of(
            new Vec3(
                width / 2.0 + offset.dot(right()) * pixelsPerUnit,
                height / 2.0 - offset.dot(upward()) * pixelsPerUnit,
                depth));
  }

  /** Returns the point that {@link #toPixel} takes to a place in an image and a depth. */
  public Vec3 toWorld(Vec3 pixel, int width, int height) {
    Check.imageSize(width, height);
    Vec3 across =
        right().times(pixel.x() - width / 2.0).plus(upward().times(height / 2.0 - pixel.y()));
    return position
        .plus(forward().times(pixel.z()))
        .plus(across.times(viewHeightAt(pixel.z()) / height));
  }

  /** Returns a camera whose line of sight is the ray through a pixel's centre. */
  Camera through(int x, int y, int width, int height) {
    Vec3 start = toWorld(new Vec3(x + 0.5, y + 0.5, 0), width, height);
    Vec3 end = toWorld(new Vec3(x + 0.5, y + 0.5, target.minus(position).length()), width, height);
    return orthographic(start, end, upward(), viewHeight() / height);
  }

  private Camera toOrthographic(double height) {
    return orthographic(position, target, up, height);
  }

  /** Returns the height of the view at the target. */
  double viewHeight() {
    return viewHeightAt(target.minus(position).length());
  }

  private double viewHeightAt(double depth) {
    return projection instanceof Perspective perspective
        ? 2 * perspective.reach() * depth
        : ((Orthographic) projection).height();
  }

  Vec3 upward() {
    return right().cross(forward());
  }

  Vec3 forward() {
    return target.minus(position).unit();
  }

  Vec3 right() {
    return forward().cross(up).unit();
  }
}
