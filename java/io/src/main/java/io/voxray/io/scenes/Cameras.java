package io.voxray.io.scenes;

import io.voxray.Camera;
import io.voxray.Layer;
import io.voxray.Renderer;
import io.voxray.Scene;
import io.voxray.Slice;
import io.voxray.Vec3;
import io.voxray.Viewpoint;
import java.util.List;
import java.util.Optional;

/** Chooses the camera of a loaded scene. */
final class Cameras {
  private static final double TOLERANCE = 1e-6;

  private Cameras() {}

  static Camera choose(
      Scene scene, SceneSettings settings, Optional<Viewpoint> side, Renderer renderer) {
    double aspect = (double) settings.size().width() / settings.size().height();
    if (side.isPresent()) {
      return renderer.closeUp(scene, Camera.from(side.get(), scene), aspect);
    }
    return settings
        .camera()
        .or(() -> onlyPlane(scene).map(slice -> Camera.facing(slice, scene, aspect)))
        .orElseGet(() -> renderer.closeUp(scene, Camera.suggestedFor(scene), aspect));
  }

  /** Returns the first slice, if all that is visible is slices in its plane. */
  private static Optional<Slice> onlyPlane(Scene scene) {
    List<Optional<Slice>> slices =
        scene.layers().stream().filter(Layer::visible).map(Layer::slice).toList();
    double voxel = scene.gridOf(0).voxelSize();
    return slices.stream()
        .flatMap(Optional::stream)
        .findFirst()
        .filter(
            first ->
                slices.stream()
                    .allMatch(other -> other.isPresent() && coplanar(first, other.get(), voxel)));
  }

  private static boolean coplanar(Slice one, Slice other, double voxel) {
    Vec3 normal = one.normal().unit();
    return normal.cross(other.normal().unit()).length() < TOLERANCE
        && Math.abs(normal.dot(other.point().minus(one.point()))) < TOLERANCE * voxel;
  }
}
