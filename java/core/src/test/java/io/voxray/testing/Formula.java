package io.voxray.testing;

import io.voxray.Grid;
import io.voxray.Region;
import io.voxray.Vec3;
import io.voxray.VoxelSource;
import io.voxray.VoxelType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Voxels that are computed when asked for. Integer types round to the closest value. */
public record Formula(Grid grid, VoxelType type, Values values) implements VoxelSource {
  /** The value at each index. */
  public interface Values {
    double at(int i, int j, int k);

    /** Returns the values from one k up to, and without, another. */
    default DoubleStream column(int i, int j, int from, int to) {
      return IntStream.range(from, to).mapToDouble(k -> at(i, j, k));
    }
  }

  public static Formula floats(Grid grid, Values values) {
    return new Formula(grid, VoxelType.FLOAT32, values);
  }

  public static Formula bytes(Grid grid, Values values) {
    return new Formula(grid, VoxelType.UINT8, values);
  }

  public static Formula uniform(Grid grid, double value) {
    return floats(grid, (i, j, k) -> value);
  }

  /** Returns a function of the world position, taken at each voxel's centre. */
  public static Formula inWorld(Grid grid, ToDoubleFunction<Vec3> field) {
    return floats(grid, (i, j, k) -> field.applyAsDouble(grid.toWorld(new Vec3(i, j, k))));
  }

  /** Returns whole numbers from 0 to 255 that have no pattern. */
  public static Values noise(int seed) {
    return (i, j, k) -> {
      long mixed = (((seed * 65_599L + k) * 65_599 + j) * 65_599 + i) * 0x9E3779B97F4A7C15L;
      return (double) (((mixed ^ (mixed >>> 29)) * 0xD6E8FEB86659FD93L) >>> 56);
    };
  }

  /** Returns a grid that has its middle at the world's origin. */
  public static Grid centered(Grid grid) {
    return grid.withOrigin(grid.origin().minus(middle(grid)));
  }

  /** Returns the world position of a grid's middle. */
  public static Vec3 middle(Grid grid) {
    return grid.toWorld(new Vec3(grid.width() - 1, grid.height() - 1, grid.depth() - 1).times(0.5));
  }

  /** Returns all the voxels in a new heap buffer. */
  public ByteBuffer toBuffer(ByteOrder order) {
    int bytes = Math.toIntExact(grid.region().voxelCount() * type.bytes());
    ByteBuffer buffer = ByteBuffer.allocate(bytes).order(order);
    read(grid.region(), buffer);
    return buffer.flip();
  }

  @Override
  public void read(Region region, ByteBuffer into) {
    for (int k = region.k(); k < region.k() + region.depth(); k++) {
      for (int j = region.j(); j < region.j() + region.height(); j++) {
        for (int i = region.i(); i < region.i() + region.width(); i++) {
          put(values.at(i, j, k), into);
        }
      }
    }
  }

  @Override
  public boolean readsInParallel() {
    return true;
  }

  private void put(double value, ByteBuffer into) {
    switch (type) {
      case UINT8, INT8 -> into.put((byte) Math.round(value));
      case UINT16, INT16 -> into.putShort((short) Math.round(value));
      case UINT32, INT32 -> into.putInt((int) Math.round(value));
      case FLOAT32 -> into.putFloat((float) value);
      case FLOAT64 -> into.putDouble(value);
    }
  }
}
