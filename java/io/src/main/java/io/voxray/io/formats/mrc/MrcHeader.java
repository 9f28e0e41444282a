package io.voxray.io.formats.mrc;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.voxray.Limits;
import io.voxray.Vec3;
import io.voxray.io.packed.Encoding;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** The fields of an MRC or CCP4 header, with IMOD's additions. */
final class MrcHeader {
  private static final int BYTES = 1024;
  private static final int IMOD_STAMP = 1_146_047_817;
  private static final int IMOD_SIGNED_BYTES = 1;
  private static final int IMOD_STANDARD_ORIGIN = 4;
  private static final short PRIISM_STAMP = -16_224;
  private static final int FIRST_VERSION = 20_140;
  private static final int STACK_OF_VOLUMES = 401;

  private final ByteBuffer bytes;

  MrcHeader(Path file) throws IOException {
    bytes = Encoding.head(file, BYTES);
    if (bytes.limit() < BYTES) {
      throw new IOException("is too short for an MRC header");
    }
    // The machine stamp is often missing or wrong, and small numbers look huge in the wrong order.
    long asBig = largestCount();
    bytes.order(ByteOrder.LITTLE_ENDIAN);
    if (asBig < largestCount()) {
      bytes.order(ByteOrder.BIG_ENDIAN);
    }
  }

  private long largestCount() {
    return IntStream.of(size(0), size(1), size(2), mode(), cellAxis(0))
        .mapToLong(Integer::toUnsignedLong)
        .max()
        .orElseThrow();
  }

  ByteOrder order() {
    return bytes.order();
  }

  /** Files from before the year 2000 have none. */
  boolean hasMagic() {
    return ISO_8859_1.decode(bytes.slice(208, 3)).toString().equals("MAP");
  }

  boolean isPlausible() {
    return largestCount() <= Limits.VOLUME_SIDE;
  }

  boolean isPriism() {
    return !hasMagic() && bytes.getShort(96) == PRIISM_STAMP;
  }

  /** Returns the number of columns, rows or sections. */
  int size(int axis) {
    return bytes.getInt(4 * axis);
  }

  int mode() {
    return bytes.getInt(12);
  }

  /** Returns the place in the cell's grid of the first column, row or section. */
  int start(int axis) {
    return bytes.getInt(16 + 4 * axis);
  }

  /** Returns the number of steps along an edge of the cell. */
  int intervals(int edge) {
    return bytes.getInt(28 + 4 * edge);
  }

  double cellLength(int edge) {
    return bytes.getFloat(40 + 4 * edge);
  }

  /** Returns the angle between the other two edges, in degrees. */
  double cellAngle(int edge) {
    return bytes.getFloat(52 + 4 * edge);
  }

  /** Returns the edge, from 1, along which columns, rows or sections run. */
  int cellAxis(int axis) {
    return bytes.getInt(64 + 4 * axis);
  }

  boolean isImageStack() {
    return spaceGroup() == 0 && intervals(2) == 1 && size(2) > 1;
  }

  /** Returns the sections of one volume. */
  int depth() throws IOException {
    if (spaceGroup() < STACK_OF_VOLUMES || spaceGroup() >= STACK_OF_VOLUMES + 230) {
      return size(2);
    } else if (intervals(2) < 1 || size(2) % intervals(2) != 0) {
      throw new IOException(
          "%s sections are no stack of volumes of %s".formatted(size(2), intervals(2)));
    }
    return intervals(2);
  }

  private int spaceGroup() {
    return bytes.getInt(88);
  }

  long voxelOffset() {
    return BYTES + Integer.toUnsignedLong(bytes.getInt(92));
  }

  /** Bytes are signed in the standard, but older programs wrote them unsigned. */
  boolean hasSignedBytes() {
    boolean rangeIsUnsigned = bytes.getFloat(76) >= 0 && bytes.getFloat(80) > Byte.MAX_VALUE;
    return isImod() ? hasImodFlag(IMOD_SIGNED_BYTES) : !rangeIsUnsigned;
  }

  /** IMOD gave the origin the other sign until it took up the standard. */
  Vec3 origin() {
    if (!hasMagic()) {
      return Vec3.ZERO;
    }
    boolean standard = bytes.getInt(108) >= FIRST_VERSION || hasImodFlag(IMOD_STANDARD_ORIGIN);
    return new Vec3(bytes.getFloat(196), bytes.getFloat(200), bytes.getFloat(204))
        .times(isImod() && !standard ? -1 : 1);
  }

  private boolean isImod() {
    return bytes.getInt(152) == IMOD_STAMP;
  }

  private boolean hasImodFlag(int flag) {
    return (bytes.getInt(156) & flag) != 0;
  }
}
