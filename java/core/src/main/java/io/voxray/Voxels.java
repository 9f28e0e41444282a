package io.voxray;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Voxels in your own arrays or buffers: either one for the whole volume, or one for each slice.
 *
 * <pre>{@code
 * short[] hounsfield = ...;
 * Volume ct = renderer.upload(Voxels.of(Grid.of(512, 512, 300), VoxelType.INT16, hounsfield));
 * }</pre>
 *
 * <p>This is a view, not a copy. A {@link Volume} never keeps it: when an upload or an update
 * returns, the arrays are yours again.
 */
public final class Voxels implements VoxelSource {
  private final Grid grid;
  private final VoxelType type;
  private final List<Buffer> parts;
  private final long partLength;

  private Voxels(Grid grid, VoxelType type, Stream<? extends Buffer> buffers) {
    this.grid = grid;
    this.type = type;
    parts = buffers.map(Buffer.class::cast).toList();
    Check.that(
        parts.size() == 1 || parts.size() == grid.depth(),
        "give one array for the volume or one for each of its %d slices, not %d",
        grid.depth(),
        parts.size());
    partLength = grid.region().voxelCount() / parts.size();
    for (int i = 0; i < parts.size(); i++) {
      Check.that(
          parts.get(i).remaining() == partLength,
          "%s needs %d voxels, but its array or buffer holds %d",
          parts.size() == 1 ? "the volume" : "slice " + i,
          partLength,
          parts.get(i).remaining());
    }
  }

  /** Returns a view of bytes as {@link VoxelType#UINT8} or {@link VoxelType#INT8}. */
  public static Voxels of(Grid grid, VoxelType type, byte[]... arrays) {
    return wrap(grid, type, arrays, ByteBuffer::wrap, VoxelType.UINT8, VoxelType.INT8);
  }

  /** Returns a view of shorts as {@link VoxelType#UINT16} or {@link VoxelType#INT16}. */
  public static Voxels of(Grid grid, VoxelType type, short[]... arrays) {
    return wrap(grid, type, arrays, ShortBuffer::wrap, VoxelType.UINT16, VoxelType.INT16);
  }

  /** Returns a view of ints as {@link VoxelType#UINT32} or {@link VoxelType#INT32}. */
  public static Voxels of(Grid grid, VoxelType type, int[]... arrays) {
    return wrap(grid, type, arrays, IntBuffer::wrap, VoxelType.UINT32, VoxelType.INT32);
  }

  /** Returns a view of floats. */
  public static Voxels of(Grid grid, float[]... arrays) {
    return new Voxels(grid, VoxelType.FLOAT32, Arrays.stream(arrays).map(FloatBuffer::wrap));
  }

  /** Returns a view of doubles. */
  public static Voxels of(Grid grid, double[]... arrays) {
    return new Voxels(grid, VoxelType.FLOAT64, Arrays.stream(arrays).map(DoubleBuffer::wrap));
  }

  /**
   * Returns a view of direct or heap buffers. Each is read from its position to its limit in its
   * own {@linkplain ByteBuffer#order() byte order}, which for a new buffer is big-endian.
   */
  public static Voxels of(Grid grid, VoxelType type, ByteBuffer... buffers) {
    return new Voxels(grid, type, Arrays.stream(buffers).map(buffer -> view(buffer, type)));
  }

  private static <A> Voxels wrap(
      Grid grid,
      VoxelType type,
      A[] arrays,
      Function<A, Buffer> wrap,
      VoxelType unsigned,
      VoxelType signed) {
    Check.that(
        type == unsigned || type == signed,
        "a %s holds %s or %s voxels, not %s",
        arrays.getClass().getComponentType().getSimpleName(),
        unsigned,
        signed,
        type);
    return new Voxels(grid, type, Arrays.stream(arrays).map(wrap));
  }

  @Override
  public Grid grid() {
    return grid;
  }

  @Override
  public VoxelType type() {
    return type;
  }

  @Override
  public boolean readsInParallel() {
    return true;
  }

  @Override
  public void read(Region region, ByteBuffer into) {
    checkRead(region, into);
    Buffer target = view(into, type);
    int rowsAtOnce = region.width() == grid.width() ? region.height() : 1;
    int run = region.width() * rowsAtOnce;
    int written = 0;
    for (long k = region.k(); k < region.k() + region.depth(); k++) {
      for (int j = region.j(); j < region.j() + region.height(); j += rowsAtOnce) {
        long first = (k * grid.height() + j) * grid.width() + region.i();
        copy(
            parts.get((int) (first / partLength)),
            (int) (first % partLength),
            target,
            written,
            run);
        written += run;
      }
    }
  }

  private static Buffer view(ByteBuffer bytes, VoxelType type) {
    return switch (type) {
      case UINT8, INT8 -> bytes.slice();
      case UINT16, INT16 -> bytes.asShortBuffer();
      case UINT32, INT32 -> bytes.asIntBuffer();
      case FLOAT32 -> bytes.asFloatBuffer();
      case FLOAT64 -> bytes.asDoubleBuffer();
    };
  }

  private Buffer copy(Buffer from, int first, Buffer to, int at, int length) {
    return switch (type) {
      case UINT8, INT8 -> ((ByteBuffer) to).put(at, (ByteBuffer) from, first, length);
      case UINT16, INT16 -> ((ShortBuffer) to).put(at, (ShortBuffer) from, first, length);
      case UINT32, INT32 -> ((IntBuffer) to).put(at, (IntBuffer) from, first, length);
      case FLOAT32 -> ((FloatBuffer) to).put(at, (FloatBuffer) from, first, length);
      case FLOAT64 -> ((DoubleBuffer) to).put(at, (DoubleBuffer) from, first, length);
    };
  }
}
