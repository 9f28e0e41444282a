package io.voxray;

/**
 * An affine map of the world, which takes {@code p} to {@code p.x x + p.y y + p.z z + offset}.
 *
 * <pre>{@code
 * Layer moved = pet.withTransform(Transform.rotation(new Vec3(0, 0, 1), 4).then(Transform.translation(shift)));
 * }</pre>
 *
 * @param x the first column of the matrix
 * @param y the second column
 * @param z the third column
 * @param offset where the origin goes
 */
public record Transform(Vec3 x, Vec3 y, Vec3 z, Vec3 offset) {
  /** Moves nothing. */
  public static final Transform IDENTITY = scaling(1, 1, 1);

  /** Checks that the numbers are finite, and that the columns span three dimensions. */
  public Transform {
    Check.direction("a transform's first column", x);
    Check.direction("a transform's second column", y);
    Check.direction("a transform's third column", z);
    Check.finite("a transform's offset", offset);
    Check.that(Grid.spanSpace(x, y, z), "the transform is singular: it flattens the volume");
  }

  /** Returns a move by a vector. */
  public static Transform translation(Vec3 offset) {
    return new Transform(IDENTITY.x, IDENTITY.y, IDENTITY.z, offset);
  }

  /** Returns a stretch along the world's axes, from the origin. A negative factor mirrors. */
  public static Transform scaling(double x, double y, double z) {
    return new Transform(new Vec3(x, 0, 0), new Vec3(0, y, 0), new Vec3(0, 0, z), Vec3.ZERO);
  }

  /** Returns a right-handed turn about an axis through the origin. */
  public static Transform rotation(Vec3 axis, double degrees) {
    Check.direction("the axis of a rotation", axis);
    double radians = Math.toRadians(degrees);
    return new Transform(
        IDENTITY.x.turned(axis.unit(), radians),
        IDENTITY.y.turned(axis.unit(), radians),
        IDENTITY.z.turned(axis.unit(), radians),
        Vec3.ZERO);
  }

  /** Returns this transform followed by another. */
  public Transform then(Transform next) {
    return new Transform(next.turn(x), next.turn(y), next.turn(z), next.apply(offset));
  }

  /** Returns where a point goes. */
  public Vec3 apply(Vec3 point) {
    return turn(point).plus(offset);
  }

  /** Returns a grid in another unit, and then moved by this. */
  Grid place(Grid grid, LengthUnit unit) {
    if (grid.unit() == unit && equals(IDENTITY)) {
      return grid;
    }
    double scale = grid.unit().millimeters() / unit.millimeters();
    return new Grid(
        grid.width(),
        grid.height(),
        grid.depth(),
        turn(grid.axisI().times(scale)),
        turn(grid.axisJ().times(scale)),
        turn(grid.axisK().times(scale)),
        apply(grid.origin().times(scale)),
        unit);
  }

  private Vec3 turn(Vec3 direction) {
    return x.times(direction.x()).plus(y.times(direction.y())).plus(z.times(direction.z()));
  }
}
