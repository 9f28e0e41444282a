package io.voxray.io;

import static org.assertj.core.api.Assertions.assertThat;

import io.voxray.Grid;
import io.voxray.Region;
import io.voxray.VoxelType;
import io.voxray.io.support.Planes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlanesTest {
  @Test
  void aSliceThatIsReadInPiecesIsDecodedOnce() throws IOException {
    List<Integer> decoded = new ArrayList<>();
    Planes planes =
        new Planes(
            Grid.of(9000, 4000, 2),
            VoxelType.UINT16,
            (k, into) -> {
              decoded.add(k);
              into.putShort(2 * 9000, (short) (300 + k));
            });
    assertThat(planes.readFloats(new Region(0, 0, 0, 1, 1, 1))).containsExactly(0);
    assertThat(planes.readFloats(new Region(0, 1, 0, 1, 1, 2))).containsExactly(300, 301);
    assertThat(decoded).containsExactly(0, 1);
    assertThat(planes.readsInParallel()).isFalse();
  }
}
