package io.voxray.io.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class NaturalOrderTest {
  @Test
  void numbersCountAndCaseOnlyBreaksTies() {
    assertThat(List.of("a", "a0", "a02", "a2", "A3", "a3", "a10", "a" + "1".repeat(36), "B1"))
        .isSortedAccordingTo(NaturalOrder.NAMES);
  }
}
