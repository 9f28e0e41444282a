package io.voxray;

/** How a value is read between voxel centres. */
public enum Interpolation {
  /** Trilinear. Labels get smooth outlines. */
  LINEAR(0),
  /** The closest voxel. */
  NEAREST(1),
  /**
   * Catmull-Rom, kept within the range of the voxels that {@link #LINEAR} would use, so that edges
   * do not ring.
   */
  CUBIC(2);

  final int code;

  Interpolation(int code) {
    this.code = code;
  }
}
