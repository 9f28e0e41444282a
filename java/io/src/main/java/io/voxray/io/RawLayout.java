package io.voxray.io;

import io.voxray.Grid;
import io.voxray.VoxelType;
import java.nio.ByteOrder;
import java.util.Objects;

/**
 * How voxels lie in a file that has no header to say so.
 *
 * @param grid the size and the spacing
 * @param type the number format
 * @param order the byte order
 * @param offset the bytes before the first voxel
 */
public record RawLayout(Grid grid, VoxelType type, ByteOrder order, long offset) {
  /** Checks that the offset is not negative. */
  public RawLayout {
    Objects.requireNonNull(grid, "grid");
    Objects.requireNonNull(type, "type");
    Objects.requireNonNull(order, "order");
    if (offset < 0) {
      throw new IllegalArgumentException("the offset must be 0 or more, not " + offset);
    }
  }
}
