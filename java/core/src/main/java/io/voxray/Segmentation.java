package io.voxray;

import java.util.Objects;

/**
 * Labels that act on another layer. They lie on their own grid, and move with that layer's
 * transform. Outside their grid the label is 0.
 *
 * <pre>{@code
 * Layer brainOnly = head.withSegmentation(new Segmentation(atlas, Labels.ALL, Use.MASK));
 * }</pre>
 *
 * @param volume whole numbers from 0 to {@link Limits#LABEL}
 * @param labels which are visible, and their colours
 * @param use what they do
 */
public record Segmentation(Volume volume, Labels labels, Use use) {
  /** What a segmentation does to a layer. */
  public enum Use {
    /** Only what lies in a visible label is drawn. */
    MASK,
    /** What lies in a visible label takes its colour, as strongly as the label is opaque. */
    TINT,
    /** Both of those. */
    BOTH
  }

  /** Checks that nothing is null. */
  public Segmentation {
    Objects.requireNonNull(volume, "volume");
    Objects.requireNonNull(labels, "labels");
    Objects.requireNonNull(use, "use");
  }

  boolean masks() {
    return use != Use.TINT;
  }

  boolean tints() {
    return use != Use.MASK;
  }
}
