package io.voxray.io.formats.dicom;

import io.voxray.VoxelType;
import io.voxray.io.Progress;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Chooses the smallest type that holds every real value of some slices. */
final class RealType {
  private static final int RUN = 1024;

  private RealType() {}

  static VoxelType of(List<Slice> slices, Progress progress) throws IOException {
    VoxelType first = byHeader(slices.get(0));
    if (slices.stream().allMatch(slice -> byHeader(slice) == first) && first != VoxelType.FLOAT32) {
      return first;
    } else if (slices.get(0).image().format.isColor()) {
      throw new IOException("its colour images differ in depth");
    }
    // Much CT claims all 16 bits and has an intercept, yet uses few. Only the pixels can tell.
    Queue<ByteBuffer> spare = new ConcurrentLinkedQueue<>();
    boolean fits =
        slices.stream().allMatch(RealType::mayFit)
            && !Batches.map(slices, slice -> fits(slice, spare), "checking values", progress)
                .contains(false);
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
    return slice.image().format.type().bytes() == Short.BYTES && holds(slice, 0, 0);
  }

  private static boolean fits(Slice slice, Queue<ByteBuffer> spare) {
    Image image = slice.image();
    try {
      if (image.isKept()) {
        return fits(slice, image.shared(slice.frame(), ByteOrder.nativeOrder()));
      }
      ByteBuffer stored = spare.poll();
      if (stored == null || stored.limit() != image.format.frameBytes()) {
        stored = ByteBuffer.allocate(image.format.frameBytes()).order(ByteOrder.nativeOrder());
      }
      image.read(slice.frame(), stored);
      boolean fits = fits(slice, stored);
      spare.add(stored);
      return fits;
    } catch (IOException e) {
      // Reading the voxels will tell why.
      return false;
    }
  }

  private static boolean fits(Slice slice, ByteBuffer stored) {
    PixelFormat format = slice.image().format;
    double lowest = format.isSigned() ? Short.MIN_VALUE / 2 : 0;
    if (holds(slice, lowest, lowest + Short.MAX_VALUE)
        && needsNoTopBit(stored, format.isSigned())) {
      return true;
    }
    ByteBuffer rest = stored.duplicate().order(stored.order());
    while (rest.hasRemaining()) {
      double real = slice.rescale().apply(format.type().get(rest));
      if (real < Short.MIN_VALUE || real > Short.MAX_VALUE) {
        return false;
      }
    }
    return true;
  }

  private static boolean holds(Slice slice, double lowest, double highest) {
    return slice.rescale().typeFor(lowest, highest) == VoxelType.INT16;
  }

  /** Tests four cells at a time. A signed one needs no top bit if it equals the next. */
  private static boolean needsNoTopBit(ByteBuffer cells, boolean signed) {
    if (cells.limit() % Long.BYTES != 0) {
      return false;
    }
    LongBuffer words = cells.asLongBuffer();
    long[] run = new long[RUN];
    long nextBit = signed ? -1 : 0;
    long used = 0;
    while (words.hasRemaining()) {
      words.get(run, 0, Math.min(RUN, words.remaining()));
      used |= bits(run, nextBit);
    }
    return (used & 0x8000_8000_8000_8000L) == 0;
  }

  private static long bits(long[] words, long nextBit) {
    long used = 0;
    for (long word : words) {
      used |= word ^ ((word << 1) & nextBit);
    }
    return used;
  }
}
