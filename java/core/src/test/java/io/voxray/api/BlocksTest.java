package io.voxray.api;

import static org.assertj.core.api.Assertions.assertThat;

import io.voxray.Grid;
import io.voxray.Region;
import io.voxray.Renderer;
import io.voxray.Volume;
import io.voxray.VoxelSource;
import io.voxray.VoxelType;
import io.voxray.testing.Formula;
import io.voxray.testing.OnEachBackend;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;

/** A source that is stored in chunks is asked for each chunk once, and whole. */
class BlocksTest {
  private record Chunked(Formula voxels, Region block) implements VoxelSource {
    @Override
    public Grid grid() {
      return voxels.grid();
    }

    @Override
    public VoxelType type() {
      return voxels.type();
    }

    @Override
    public void read(Region region, ByteBuffer into) {
      assertThat(
              List.of(
                  region.i() % block.width(),
                  region.j() % block.height(),
                  region.k() % block.depth()))
          .containsOnly(0);
      voxels.read(region, into);
    }
  }

  @OnEachBackend
  void chunksOfAnyShapeArriveInTheirPlaces(Renderer renderer) throws IOException {
    Formula voxels =
        new Formula(Grid.of(150, 130, 70), VoxelType.FLOAT32, (i, j, k) -> i + 200 * (j + 200 * k));
    Region all = voxels.grid().region();
    for (int[] sides : new int[][] {{64, 64, 64}, {7, 999, 69}, {150, 130, 1}, {140, 120, 60}}) {
      Chunked source = new Chunked(voxels, new Region(0, 0, 0, sides[0], sides[1], sides[2]));
      assertThat(source.slabs().stream().mapToLong(Region::voxelCount).sum())
          .isEqualTo(all.voxelCount());
      try (Volume volume = renderer.upload(source)) {
        assertThat(volume.readFloats(all)).isEqualTo(voxels.readFloats(all));
      }
    }
  }
}
