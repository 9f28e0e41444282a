package io.voxray.io.support;

import io.voxray.Grid;
import io.voxray.Region;
import io.voxray.VoxelSource;
import io.voxray.VoxelType;
import io.voxray.Voxels;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Voxels that are decoded a whole slice at a time, on any number of threads. */
public record Planes(Grid grid, VoxelType type, Decoder decoder) implements VoxelSource {
  /** Decodes slices. Several threads call it at once. */
  public interface Decoder {
    /**
     * Fills a buffer that holds exactly slice {@code k}, from position 0, in the buffer's order.
     */
    void decode(int k, ByteBuffer into) throws IOException;
  }

  public Planes {
    if ((long) grid.width() * grid.height() * type.bytes() > Integer.MAX_VALUE - 8) {
      throw new IllegalArgumentException("a slice takes more than 2 GiB");
    }
  }

  @Override
  public boolean readsInParallel() {
    return true;
  }

  @Override
  public Region block() {
    return new Region(0, 0, 0, grid.width(), grid.height(), 1);
  }

  @Override
  public void read(Region region, ByteBuffer into) throws IOException {
    int planeBytes = grid.width() * grid.height() * type.bytes();
    int partBytes = region.width() * region.height() * type.bytes();
    Region part = new Region(region.i(), region.j(), 0, region.width(), region.height(), 1);
    for (int n = 0; n < region.depth(); n++) {
      ByteBuffer target =
          into.slice(into.position() + n * partBytes, partBytes).order(into.order());
      if (partBytes == planeBytes) {
        decoder.decode(region.k() + n, target);
      } else {
        ByteBuffer plane = ByteBuffer.allocate(planeBytes).order(into.order());
        decoder.decode(region.k() + n, plane);
        Voxels.of(Grid.of(grid.width(), grid.height(), 1), type, plane.clear()).read(part, target);
      }
    }
  }
}
