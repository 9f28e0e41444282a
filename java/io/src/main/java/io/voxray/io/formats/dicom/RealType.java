package io.voxray.io.formats.dicom;

import io.voxray.VoxelType;
import io.voxray.io.Progress;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.List;

/** Chooses the smallest type that holds every real value of some slices. */
final class RealType {
  private static final int RUN = 4096;

  private RealType() {}

  static VoxelType of(List<Slice> slices, Progress progress) throws IOException {
    VoxelType first = byHeader(slices.get(0));
    if (slices.stream().allMatch(slice -> byHeader(slice) == first) && first != VoxelType.FLOAT32) {
      return first;
    } else if (slices.get(0).image().format.isColor()) {
      throw new IOException("its colour images differ in depth");
    }
    // Much CT claims all 16 bits and has an intercept, yet uses few. Only the pixels can tell.
    boolean fits =
        slices.stream().allMatch(RealType::mayFit)
            && !Batches.map(slices, RealType::fits, "checking values", progress).contains(false);
    return fits ? VoxelType.INT16 : VoxelType.FLOAT32;
  }

  private static VoxelType byHeader(Slice slice) {
    PixelFormat format = slice.image().format;
    if (format.hasPalette()) {
      return VoxelType.UINT8;
    } else if (slice.rescale().isIdentity()) {
      return format.type();
    } else if (format.type().bytes() > Short.BYTES) {
      return VoxelType.FLOAT32;
    }
    return slice.rescale().typeFor(format.lowest(), format.highest());
  }

  private static boolean mayFit(Slice slice) {
    return slice.image().format.type().bytes() == Short.BYTES
        && slice.rescale().typeFor(0, 0) == VoxelType.INT16;
  }

  private static boolean fits(Slice slice) {
    ShortBuffer stored;
    try {
      stored = slice.image().shared(slice.frame(), ByteOrder.nativeOrder()).asShortBuffer();
    } catch (IOException e) {
      // Reading the voxels will tell why.
      return false;
    }
    int mask = slice.image().format.isSigned() ? -1 : 0xFFFF;
    int low = Integer.MAX_VALUE;
    int high = Integer.MIN_VALUE;
    short[] run = new short[RUN];
    while (stored.hasRemaining()) {
      int count = Math.min(RUN, stored.remaining());
      stored.get(run, 0, count);
      for (int n = 0; n < count; n++) {
        low = Math.min(low, run[n] & mask);
        high = Math.max(high, run[n] & mask);
      }
    }
    return slice.rescale().typeFor(low, high) == VoxelType.INT16;
  }
}
