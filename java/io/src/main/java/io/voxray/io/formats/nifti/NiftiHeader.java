package io.voxray.io.formats.nifti;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.voxray.LengthUnit;
import io.voxray.Vec3;
import io.voxray.io.packed.Encoding;
import io.voxray.io.support.Rescale;
import io.voxray.io.support.Units;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The fields of an Analyze 7.5, NIfTI-1 or NIfTI-2 header. Each has one offset in each version. */
final class NiftiHeader {
  private static final int SIZE_1 = 348;
  private static final int SIZE_2 = 540;

  private final ByteBuffer bytes;
  private final boolean second;

  private NiftiHeader(ByteBuffer bytes) {
    this.bytes = bytes;
    second = bytes.getInt(0) == SIZE_2;
  }

  static NiftiHeader read(Path file) throws IOException {
    ByteBuffer bytes = Encoding.head(file, SIZE_2);
    for (ByteOrder order : List.of(ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN)) {
      int size = bytes.limit() < Integer.BYTES ? 0 : bytes.order(order).getInt(0);
      if (size == SIZE_1 || size == SIZE_2) {
        if (bytes.limit() < size) {
          throw new EOFException();
        }
        return new NiftiHeader(bytes);
      }
    }
    throw new IOException("does not start with a NIfTI or Analyze header");
  }

  ByteOrder order() {
    return bytes.order();
  }

  boolean isAnalyze() {
    return !second && !magic().matches("n[+i]1");
  }

  /** Returns whether the voxels follow in the same file. */
  boolean holdsVoxels() {
    return magic().startsWith("n+");
  }

  private String magic() {
    return text(second ? 4 : 344, 3);
  }

  /** Returns the size of an axis, from 1 to 7. Writers leave anything in those that are unused. */
  int size(int axis) throws IOException {
    long rank = dim(0);
    if (rank < 1 || rank > 7) {
      throw new IOException("the header gives " + rank + " axes, and there must be 1 to 7");
    }
    long size = axis > rank || (axis > 3 && dim(axis) == 0) ? 1 : dim(axis);
    if (size < 1 || size > Integer.MAX_VALUE) {
      throw new IOException("axis %s cannot have a size of %s".formatted(axis, size));
    }
    return (int) size;
  }

  private long dim(int n) {
    return second ? bytes.getLong(16 + 8 * n) : bytes.getShort(40 + 2 * n);
  }

  int datatype() {
    return bytes.getShort(second ? 12 : 70);
  }

  int intent() {
    return code(68, 504);
  }

  int qformCode() {
    return code(252, 344);
  }

  int sformCode() {
    return code(254, 348);
  }

  /** Analyze has other fields in these places. */
  private int code(int at1, int at2) {
    return isAnalyze() ? 0 : second ? bytes.getInt(at2) : bytes.getShort(at1);
  }

  double pixdim(int n) {
    return real(76, 104, n);
  }

  long voxelOffset() throws IOException {
    double offset = second ? (double) bytes.getLong(168) : bytes.getFloat(108);
    if (!(offset >= 0 && offset < 0x1p50)) {
      throw new IOException("the voxels cannot start at byte " + offset);
    }
    // Some writers leave it at 0. Four bytes always follow the header.
    return Math.max((long) offset, holdsVoxels() ? bytes.getInt(0) + 4 : 0);
  }

  /** A slope of 0 or NaN means none. SPM keeps its scale in the same place in Analyze. */
  Rescale rescale() {
    double slope = real(112, 176, 0);
    double intercept = real(112, 176, 1);
    return slope == 0 || !Double.isFinite(slope)
        ? Rescale.NONE
        : new Rescale(slope, Double.isFinite(intercept) ? intercept : 0);
  }

  double displayMax() {
    return real(124, 192, 0);
  }

  double displayMin() {
    return real(124, 192, 1);
  }

  Optional<LengthUnit> unit() {
    if (isAnalyze()) {
      return Units.named(text(56, 4).trim()).or(() -> Optional.of(LengthUnit.MILLIMETER));
    }
    return switch ((second ? bytes.getInt(500) : bytes.get(123)) & 7) {
      case 1 -> Optional.of(LengthUnit.METER);
      case 2 -> Optional.of(LengthUnit.MILLIMETER);
      case 3 -> Optional.of(LengthUnit.MICROMETER);
      default -> Optional.empty();
    };
  }

  /** Returns b, c and d. */
  Vec3 quaternion() {
    return vector(256, 352, 0, 1);
  }

  Vec3 qformOrigin() {
    return vector(256, 352, 3, 1);
  }

  Vec3 sformColumn(int column) {
    return vector(280, 400, column, 4);
  }

  private Vec3 vector(int at1, int at2, int first, int step) {
    return new Vec3(
        real(at1, at2, first), real(at1, at2, first + step), real(at1, at2, first + 2 * step));
  }

  private double real(int at1, int at2, int n) {
    return second ? bytes.getDouble(at2 + 8 * n) : bytes.getFloat(at1 + 4 * n);
  }

  private String text(int at, int length) {
    return ISO_8859_1.decode(bytes.slice(at, length)).toString();
  }
}
