package io.voxray.io.formats.dicom;

import io.voxray.Vec3;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;

/**
 * Where a slice lies in the patient.
 *
 * @param origin the centre of its first pixel
 * @param row the unit vector along a row
 * @param column the unit vector down a column
 */
record Placement(Vec3 origin, Vec3 row, Vec3 column) {
  /** For slices whose files do not say. */
  static final Placement UNKNOWN = new Placement(Vec3.ZERO, new Vec3(1, 0, 0), new Vec3(0, 1, 0));

  /** Moves the far corner of a slice of 512 pixels by half of one. */
  private static final double SAME_DIRECTION = 1e-3;

  private static final double MOST_SKEW = 0.02;

  static Optional<Placement> of(Attributes frame) throws IOException {
    double[] position = frame.numbers(Tag.IMAGE_POSITION);
    double[] cosines = frame.numbers(Tag.IMAGE_ORIENTATION);
    if (position.length == 0 || Arrays.equals(cosines, new double[cosines.length])) {
      return Optional.empty();
    } else if (position.length != 3 || cosines.length != 6) {
      throw new IOException("its position or orientation has the wrong number of values");
    }
    Vec3 row = vector(cosines, 0).unit();
    Vec3 column = vector(cosines, 3).unit();
    if (!(Math.abs(row.dot(column)) < MOST_SKEW && row.cross(column).length() > 0)) {
      throw new IOException("its rows and columns are not at right angles");
    }
    return Optional.of(new Placement(vector(position, 0), row, column));
  }

  static Vec3 vector(double[] numbers, int at) {
    return new Vec3(numbers[at], numbers[at + 1], numbers[at + 2]);
  }

  Vec3 normal() {
    return row.cross(column).unit();
  }

  Placement moved(Vec3 by) {
    return new Placement(origin.plus(by), row, column);
  }

  boolean isParallelTo(Placement other) {
    return row.minus(other.row).length() < SAME_DIRECTION
        && column.minus(other.column).length() < SAME_DIRECTION;
  }
}
