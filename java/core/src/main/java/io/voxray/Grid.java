package io.voxray;

import java.util.Objects;

/**
 * How many voxels a volume has, and where each lies in the world.
 *
 * <pre>{@code
 * Grid ct = Grid.of(512, 512, 300).withSpacing(0.7, 0.7, 1.25);
 * }</pre>
 *
 * <p>Voxel {@code (i, j, k)} has its centre at {@code origin + i axisI + j axisJ + k axisK}, and
 * reaches half a voxel to each side. The axes may be oblique, sheared or left-handed. In memory,
 * {@code i} runs fastest.
 *
 * @param width voxels along i
 * @param height voxels along j
 * @param depth voxels along k: the number of slices
 * @param axisI the displacement of one step along i
 * @param axisJ the displacement of one step along j
 * @param axisK the displacement of one step along k
 * @param origin the centre of voxel (0, 0, 0)
 * @param unit the unit of the axes and the origin
 */
public record Grid(
    int width,
    int height,
    int depth,
    Vec3 axisI,
    Vec3 axisJ,
    Vec3 axisK,
    Vec3 origin,
    LengthUnit unit) {
  private static final double FLATTEST_VOXEL = 1e-6;

  /** Checks that the size is within {@link Limits} and that the axes span three dimensions. */
  public Grid {
    Check.count("the volume's width", width, Limits.VOLUME_SIDE);
    Check.count("the volume's height", height, Limits.VOLUME_SIDE);
    Check.count("the volume's depth", depth, Limits.VOLUME_SIDE);
    Check.count("the number of voxels", (long) width * height * depth, Limits.VOXELS);
    Check.finite("the grid's i axis", axisI);
    Check.finite("the grid's j axis", axisJ);
    Check.finite("the grid's k axis", axisK);
    Check.finite("the grid's origin", origin);
    Check.that(
        spanSpace(axisI, axisJ, axisK),
        "the grid is singular: its axes %s, %s and %s do not span three dimensions",
        axisI,
        axisJ,
        axisK);
    double voxelVolume = Math.abs(axisI.cross(axisJ).dot(axisK));
    Check.that(
        voxelVolume >= Double.MIN_NORMAL && Double.isFinite(voxelVolume),
        "the grid's voxels are too small or too large: each has a volume of %s",
        voxelVolume);
    Objects.requireNonNull(unit, "unit");
  }

  /** Returns a grid of 1 mm cubes along the world's axes, with voxel (0, 0, 0) at the origin. */
  public static Grid of(int width, int height, int depth) {
    return new Grid(
        width,
        height,
        depth,
        new Vec3(1, 0, 0),
        new Vec3(0, 1, 0),
        new Vec3(0, 0, 1),
        Vec3.ZERO,
        LengthUnit.MILLIMETER);
  }

  /** Returns this grid with its axes scaled to the given distances between voxel centres. */
  public Grid withSpacing(double alongI, double alongJ, double alongK) {
    Check.positive("the spacing along i", alongI);
    Check.positive("the spacing along j", alongJ);
    Check.positive("the spacing along k", alongK);
    return withAxes(
        axisI.unit().times(alongI), axisJ.unit().times(alongJ), axisK.unit().times(alongK));
  }

  /** Returns this grid with the given displacements for one step along i, j and k. */
  public Grid withAxes(Vec3 axisI, Vec3 axisJ, Vec3 axisK) {
    return new Grid(width, height, depth, axisI, axisJ, axisK, origin, unit);
  }

  /** Returns this grid with the centre of voxel (0, 0, 0) at {@code origin}. */
  public Grid withOrigin(Vec3 origin) {
    return new Grid(width, height, depth, axisI, axisJ, axisK, origin, unit);
  }

  /** Returns this grid with the same numbers, read in another unit. */
  public Grid withUnit(LengthUnit unit) {
    return new Grid(width, height, depth, axisI, axisJ, axisK, origin, unit);
  }

  /** Returns the distances between voxel centres along i, j and k. */
  public Vec3 spacing() {
    return new Vec3(axisI.length(), axisJ.length(), axisK.length());
  }

  /** Returns the edge of the cube that has a voxel's volume. */
  public double voxelSize() {
    return Math.cbrt(Math.abs(axisI.cross(axisJ).dot(axisK)));
  }

  static boolean spanSpace(Vec3 a, Vec3 b, Vec3 c) {
    return Math.abs(a.unit().cross(b.unit()).dot(c.unit())) > FLATTEST_VOXEL;
  }

  boolean isFlat() {
    return width == 1 || height == 1 || depth == 1;
  }

  /** Returns the region that holds every voxel. */
  public Region region() {
    return new Region(0, 0, 0, width, height, depth);
  }

  /** Returns the world position of a continuous voxel index. */
  public Vec3 toWorld(Vec3 index) {
    return origin
        .plus(axisI.times(index.x()))
        .plus(axisJ.times(index.y()))
        .plus(axisK.times(index.z()));
  }

  /** Returns the continuous voxel index of a world position. */
  public Vec3 toIndex(Vec3 world) {
    Vec3 offset = world.minus(origin);
    Vec3 acrossI = axisJ.cross(axisK);
    return new Vec3(
            offset.dot(acrossI), offset.dot(axisK.cross(axisI)), offset.dot(axisI.cross(axisJ)))
        .times(1 / axisI.dot(acrossI));
  }
}
