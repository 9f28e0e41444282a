package io.voxray.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.voxray.ColorMap;
import io.voxray.ColorMaps;
import io.voxray.Curve;
import io.voxray.Rgb;
import io.voxray.ValueRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TablesTest {
  private static final Rgb RED = Rgb.hex(0xFF0000);
  private static final Curve STEPPED = Curve.of(10, 0.25).to(20, 0.75).to(20, 0).to(50, 1);
  private static final ColorMap WARM = ColorMap.of(2, Rgb.BLACK).to(3, RED).to(6, Rgb.WHITE);

  @ParameterizedTest
  @CsvSource({"-Infinity, 0.25", "10, 0.25", "15, 0.5", "20, 0", "35, 0.5", "50, 1", "Infinity, 1"})
  void aCurveIsLinearBetweenPointsAndTakesTheLaterSideOfAStep(double value, double level) {
    assertThat(STEPPED.at(value)).isEqualTo(level);
  }

  @Test
  void coloursAreMixedByChannel() {
    assertThat(WARM.at(4.5)).isEqualTo(new Rgb(1, 0.5, 0.5));
    assertThatIllegalArgumentException().isThrownBy(() -> WARM.at(Double.NaN));
  }

  @Test
  void stretchingKeepsProportions() {
    ValueRange range = new ValueRange(-4, 4);
    assertThat(STEPPED.over(range)).isEqualTo(Curve.of(-4, 0.25).to(-2, 0.75).to(-2, 0).to(4, 1));
    assertThat(WARM.over(range)).isEqualTo(ColorMap.of(-4, Rgb.BLACK).to(-2, RED).to(4, Rgb.WHITE));
  }

  @Test
  void stretchingMeetsAwkwardEndsExactly() {
    assertThat(WARM.over(new ValueRange(-0.7, 0.1)).range()).isEqualTo(new ValueRange(-0.7, 0.1));
    assertThat(WARM.over(new ValueRange(5, 5)).at(5)).isEqualTo(Rgb.WHITE);
    assertThat(Curve.ONE.over(new ValueRange(3, 9))).isEqualTo(Curve.of(3, 1));
  }

  @Test
  void reversingMirrorsAMapInPlace() {
    assertThat(WARM.reversed()).isEqualTo(ColorMap.of(2, Rgb.WHITE).to(5, RED).to(6, Rgb.BLACK));
  }

  @Test
  void theUsualMapsAreInOrderAndSpanZeroToOne() {
    assertThat(String.join(" ", ColorMaps.all().keySet()))
        .isEqualTo(
            "gray red green blue cyan magenta yellow hot fire bone coolwarm rainbow viridis magma"
                + " inferno plasma");
    assertThat(ColorMaps.all().values())
        .extracting(ColorMap::range)
        .containsOnly(new ValueRange(0, 1));
  }

  @ParameterizedTest
  @CsvSource({
    "hot, 140, 255, 123, 0",
    "bone, 140, 122, 138, 154",
    "coolwarm, 40, 108, 143, 241",
    "viridis, 220, 162, 218, 55",
    "magma, 105, 145, 43, 129",
    "inferno, 180, 244, 121, 24",
    "plasma, 150, 222, 97, 100"
  })
  void theUsualMapsFollowMatplotlib(String name, int index, int red, int green, int blue) {
    Rgb color = ColorMaps.all().get(name).at(index / 255.0);
    assertThat(new double[] {255 * color.red(), 255 * color.green(), 255 * color.blue()})
        .containsExactly(new double[] {red, green, blue}, within(2.0));
  }
}
