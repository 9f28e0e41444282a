package io.voxray;

/** Something drawn over the picture. */
public enum Annotation {
  /** A bar of a round length, which in perspective is true at the camera's target. */
  SCALE_BAR,
  /** The world's axes in a corner, with the patient's directions. */
  ORIENTATION_MARKER,
  /** The patient's direction at each edge of the picture, as on a slice. */
  ORIENTATION_LETTERS
}
