package io.voxray.io.packed;

import io.voxray.Grid;
import io.voxray.Region;
import io.voxray.VoxelSource;
import io.voxray.VoxelType;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * Converts 64-bit integers, which have no {@link VoxelType}, to doubles in place.
 *
 * @param bits a source that calls itself {@link VoxelType#FLOAT64} but writes integers
 */
public record LongsAsDoubles(VoxelSource bits, boolean unsigned) implements VoxelSource {
  @Override
  public Grid grid() {
    return bits.grid();
  }

  @Override
  public VoxelType type() {
    return VoxelType.FLOAT64;
  }

  @Override
  public boolean readsInParallel() {
    return bits.readsInParallel();
  }

  @Override
  public void read(Region region, ByteBuffer into) throws IOException {
    int start = into.position();
    bits.read(region, into);
    long end = start + region.voxelCount() * Long.BYTES;
    for (int at = start; at < end; at += Long.BYTES) {
      long value = into.getLong(at);
      into.putDouble(at, (double) value + (unsigned && value < 0 ? 0x1p64 : 0));
    }
  }
}
