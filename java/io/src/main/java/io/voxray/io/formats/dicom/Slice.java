package io.voxray.io.formats.dicom;

import io.voxray.Region;
import io.voxray.Vec3;
import io.voxray.io.support.Rescale;
import java.nio.ByteBuffer;

/**
 * One picture: a frame, or a tile of a mosaic.
 *
 * @param attributes those of its frame
 * @param area its pixels in the frame
 * @param spacing along a row, down a column and nominally between slices; 0 where it is not stated
 */
record Slice(
    Image image,
    int frame,
    Attributes attributes,
    Region area,
    Vec3 spacing,
    Rescale rescale,
    Placement place,
    Basis basis) {
  private static final double SAME_SPACING = 1e-3;

  /** How the place is known. */
  enum Basis {
    STATED,
    /** Only the first frame's is stated, and the others are taken to follow along its normal. */
    ASSUMED,
    /** All state the same one, and their slice locations are taken to run along its normal. */
    LOCATED,
    /** All state the same one, and are taken to follow along its normal by their numbers. */
    COUNTED,
    /** Only the distances between the slices are known. */
    DEPTH_ONLY,
    NONE;

    boolean isOriented() {
      return this != DEPTH_ONLY && this != NONE;
    }

    /** Returns whether the step is the nominal one, rather than measured. */
    boolean isNominal() {
      return this == ASSUMED || this == COUNTED || this == NONE;
    }
  }

  Slice at(Placement place, Basis basis) {
    return new Slice(image, frame, attributes, area, spacing, rescale, place, basis);
  }

  Slice tile(Region area, Placement place) {
    return new Slice(image, frame, attributes, area, spacing, rescale, place, basis);
  }

  Vec3 origin() {
    return place.origin();
  }

  SeriesKey series() {
    return SeriesKey.of(attributes);
  }

  /** Returns the spacing, with 1 for what is not stated. */
  Vec3 steps() {
    return spacing.x() == 0
        ? new Vec3(1, 1, 1)
        : new Vec3(spacing.x(), spacing.y(), spacing.z() == 0 ? spacing.x() : spacing.z());
  }

  double pixelSize() {
    return Math.min(steps().x(), steps().y());
  }

  boolean isLocalizer() {
    return attributes.text(Tag.IMAGE_TYPE).contains("LOCALIZER");
  }

  /** Returns whether this is a frame of a film, and so a time rather than a depth. */
  boolean isCine() {
    return image.format.frames() > 1
        && (attributes.has(Tag.FRAME_TIME) || attributes.has(Tag.FRAME_TIME_VECTOR))
        && !attributes.has(Tag.SPACING_BETWEEN_SLICES)
        && !attributes.has(Tag.GRID_FRAME_OFFSETS);
  }

  /** Returns whether the two could be in one volume. */
  boolean matches(Slice other) {
    boolean ownVolume =
        basis != Basis.STATED && Math.max(image.format.frames(), other.image.format.frames()) > 1;
    return area.width() == other.area.width()
        && area.height() == other.area.height()
        && basis == other.basis
        && (!ownVolume || image.equals(other.image))
        && place.isParallelTo(other.place)
        && Math.abs(spacing.x() - other.spacing.x()) <= SAME_SPACING * spacing.x()
        && Math.abs(spacing.y() - other.spacing.y()) <= SAME_SPACING * spacing.y()
        && image.format.isColor() == other.image.format.isColor()
        && isInverted() == other.isInverted()
        && isLocalizer() == other.isLocalizer();
  }

  boolean isInverted() {
    return image.format.shape().photometric().equals("MONOCHROME1");
  }

  /** Returns what tells apart pictures of one place and time, such as echoes or kernels. */
  String contrast() {
    double echo = attributes.hint(Tag.EFFECTIVE_ECHO_TIME, attributes.hint(Tag.ECHO_TIME, 0));
    ByteBuffer windows = attributes.bytes(Tag.ENERGY_WINDOW_VECTOR);
    return String.join(
            " ",
            attributes
                .text(attributes.has(Tag.FRAME_TYPE) ? Tag.FRAME_TYPE : Tag.IMAGE_TYPE)
                .replace('\\', ' '),
            attributes.text(Tag.COMPLEX_COMPONENT),
            attributes.text(Tag.CONVOLUTION_KERNEL),
            echo > 0 ? "TE " + echo : "",
            attributes.has(Tag.ECHO_NUMBER) ? "echo " + attributes.text(Tag.ECHO_NUMBER) : "",
            attributes.has(Tag.GE_IMAGE_TYPE)
                ? "part " + (int) attributes.hint(Tag.GE_IMAGE_TYPE, 0)
                : "",
            frame < windows.limit() / 2 ? "window " + (int) windows.getChar(frame * 2) : "")
        .strip();
  }
}
