package io.voxray;

/** The side of the patient that a camera stands on. */
public enum Viewpoint {
  /** In front, with the head up. */
  ANTERIOR(new Vec3(0, -1, 0), new Vec3(0, 0, 1)),
  /** Behind, with the head up. */
  POSTERIOR(new Vec3(0, 1, 0), new Vec3(0, 0, 1)),
  /** At the patient's left, with the head up. */
  LEFT(new Vec3(1, 0, 0), new Vec3(0, 0, 1)),
  /** At the patient's right, with the head up. */
  RIGHT(new Vec3(-1, 0, 0), new Vec3(0, 0, 1)),
  /** Above the head, with the front up. */
  SUPERIOR(new Vec3(0, 0, 1), new Vec3(0, -1, 0)),
  /** Below the feet, with the front up, as axial slices are read. */
  INFERIOR(new Vec3(0, 0, -1), new Vec3(0, -1, 0));

  @SuppressWarnings("ImmutableEnumChecker") // Vec3 is a record of numbers
  final Vec3 towardsEye;

  @SuppressWarnings("ImmutableEnumChecker")
  final Vec3 up;

  Viewpoint(Vec3 towardsEye, Vec3 up) {
    this.towardsEye = towardsEye;
    this.up = up;
  }
}
