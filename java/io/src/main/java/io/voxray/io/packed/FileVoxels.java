package io.voxray.io.packed;

import io.voxray.Grid;
import io.voxray.Region;
import io.voxray.VoxelSource;
import io.voxray.VoxelType;
import io.voxray.io.support.FileErrors;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Voxels that lie in memory order in one file, or in several that each hold as many slices. */
public record FileVoxels(
    Grid grid, VoxelType type, ByteOrder order, Encoding encoding, List<Payload> payloads)
    implements VoxelSource {

  @Override
  public boolean readsInParallel() {
    return encoding.seeks();
  }

  @Override
  public void read(Region region, ByteBuffer into) throws IOException {
    region.checkWithin(grid);
    long bytes = region.voxelCount() * type.bytes();
    if (into.isReadOnly() || into.remaining() < bytes) {
      throw new IllegalArgumentException(
          region + " needs a writable buffer of " + bytes + " bytes");
    }
    ByteBuffer target = into.slice();
    int slicesPerFile = grid.depth() / payloads.size();
    for (int k = region.k(); k < region.k() + region.depth(); k++) {
      Payload payload = payloads.get(k / slicesPerFile);
      try {
        encoding.read(payload, runs(region, k % slicesPerFile), target);
      } catch (IOException e) {
        throw FileErrors.about(payload.data().file(), e);
      }
    }
    if (order != into.order()) {
      swap(target.flip());
    }
  }

  private Encoding.Runs runs(Region region, long slice) {
    long stride = (long) grid.width() * type.bytes();
    long first = (slice * grid.height() + region.j()) * stride + (long) region.i() * type.bytes();
    int row = region.width() * type.bytes();
    return row == stride
        ? new Encoding.Runs(first, row * region.height(), 0, 1)
        : new Encoding.Runs(first, row, stride, region.height());
  }

  private void swap(ByteBuffer bytes) {
    ByteBuffer from = bytes.duplicate().order(ByteOrder.BIG_ENDIAN);
    ByteBuffer to = bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN);
    switch (type.bytes()) {
      case Short.BYTES -> to.asShortBuffer().put(from.asShortBuffer());
      case Integer.BYTES -> to.asIntBuffer().put(from.asIntBuffer());
      case Long.BYTES -> to.asLongBuffer().put(from.asLongBuffer());
      default -> {}
    }
  }
}
