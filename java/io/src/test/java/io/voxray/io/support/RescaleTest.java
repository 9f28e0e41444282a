package io.voxray.io.support;

import static org.assertj.core.api.Assertions.assertThat;

import io.voxray.VoxelType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RescaleTest {
  @ParameterizedTest
  @CsvSource({
    "UINT16, 1, -1024, INT16",
    "INT16, -2, 7, UINT16",
    "INT16, 1e9, 0, INT16",
    "UINT8, 8, -1024, INT16",
    "INT8, 0.5, 1, FLOAT32",
    "UINT16, 0.25, -3, FLOAT32",
    "INT16, 0.1, 0, FLOAT32",
    "UINT32, 2, 1, FLOAT32"
  })
  void givesRealValuesClampedToTheirType(
      VoxelType stored, double slope, double intercept, VoxelType real) {
    int count = 5000;
    ByteBuffer from = ByteBuffer.allocate(1 + count * stored.bytes());
    new Random(1).nextBytes(from.array());
    ByteBuffer into = ByteBuffer.allocate(3 + count * real.bytes()).order(ByteOrder.LITTLE_ENDIAN);
    new Rescale(slope, intercept).convert(from.position(1), stored, into.position(3), real);
    for (int n = 0; n < count; n++) {
      double exact = stored.get(from) * slope + intercept;
      double expected =
          switch (real) {
            case INT16 -> Math.max(-32768, Math.min(exact, 32767));
            case UINT16 -> Math.max(0, Math.min(exact, 65535));
            default -> (double) (float) exact;
          };
      assertThat(real.get(into)).isEqualTo(expected);
    }
  }

  @Test
  void keepsSixteenBitsWhereTheyHoldEveryValue() {
    assertThat(new Rescale(1, -1024).typeFor(0, 4095)).isEqualTo(VoxelType.INT16);
    assertThat(new Rescale(16, 0).typeFor(0, 4095)).isEqualTo(VoxelType.UINT16);
    assertThat(new Rescale(1, -1024).typeFor(0, 65535)).isEqualTo(VoxelType.FLOAT32);
    assertThat(new Rescale(0.5, 0).typeFor(0, 255)).isEqualTo(VoxelType.FLOAT32);
  }
}
