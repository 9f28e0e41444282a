package io.voxray.io.presets;

/**
 * A point of a VTK transfer function.
 *
 * @param value a voxel value
 * @param levels an opacity, or red, green and blue
 * @param midpoint the share of the way to the next node at which half of the change is made
 * @param sharpness 0 for a line to the next node, through an S curve, to 1 for a step
 */
@SuppressWarnings("ArrayRecordComponent")
record Node(double value, double[] levels, double midpoint, double sharpness) {
  Node(double value, double[] levels) {
    this(value, levels, 0.5, 0);
  }

  boolean isStep() {
    return sharpness > 0.99;
  }

  /**
   * Returns the value at a position, which is 0 here, 0.5 at the midpoint and 1 at the next node.
   */
  double valueAt(double position, Node next) {
    double share =
        position < 0.5 ? 2 * position * midpoint : 1 - 2 * (1 - position) * (1 - midpoint);
    return Math.min(value + share * (next.value - value), next.value);
  }

  /** Returns the share of the change that is made at a position: VTK's squeezed Hermite curve. */
  double shareAt(double position) {
    if (sharpness < 0.01) {
      return position;
    }
    double near = Math.pow(2 * Math.min(position, 1 - position), 1 + 10 * sharpness) / 2;
    double s = position < 0.5 ? near : 1 - near;
    return s * s * (3 - 2 * s) + (1 - sharpness) * s * (1 - s) * (1 - 2 * s);
  }
}
