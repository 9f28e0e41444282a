package io.voxray;

/**
 * A plane through a layer, or a slab around that plane.
 *
 * <pre>{@code
 * Slice axial = Slice.seenFrom(Viewpoint.INFERIOR, point);
 * Scene scene = Scene.of(Layer.of(ct, Look.window(40, 400)).withSlice(axial));
 * renderer.render(scene, Camera.facing(axial, scene, 1), frame);
 * }</pre>
 *
 * @param point a point on the plane, in the scene's world
 * @param normal points to the side that {@link Camera#facing} looks from
 * @param thickness of the slab, across which the look's mode takes the maximum, the minimum or the
 *     mean; 0 for the plane alone
 */
public record Slice(Vec3 point, Vec3 normal, double thickness) {
  /** Checks that the normal has a direction, and that the thickness is not negative. */
  public Slice {
    Check.finite("a slice's point", point);
    Check.direction("a slice's normal", normal);
    Check.notNegative("a slice's thickness", thickness);
  }

  /** Returns a plane with no thickness. */
  public static Slice of(Vec3 point, Vec3 normal) {
    return new Slice(point, normal, 0);
  }

  /**
   * Returns the plane that faces a side: inferior for axial, anterior for coronal, left for
   * sagittal.
   */
  public static Slice seenFrom(Viewpoint side, Vec3 point) {
    return of(point, side.towardsEye);
  }

  /** Returns this as a slab. */
  public Slice withThickness(double thickness) {
    return new Slice(point, normal, thickness);
  }

  /** Returns this moved along its normal. */
  public Slice moved(double distance) {
    return new Slice(point.plus(normal.unit().times(distance)), normal, thickness);
  }
}
