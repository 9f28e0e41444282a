package io.voxray.testing;

import io.voxray.Grid;
import io.voxray.Hints;
import io.voxray.Region;
import io.voxray.VoxelSource;
import io.voxray.VoxelType;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Voxels with hints, as a file would give them. */
public record Hinted(VoxelSource voxels, Hints hints) implements VoxelSource {
  @Override
  public Grid grid() {
    return voxels.grid();
  }

  @Override
  public VoxelType type() {
    return voxels.type();
  }

  @Override
  public void read(Region region, ByteBuffer into) throws IOException {
    voxels.read(region, into);
  }
}
