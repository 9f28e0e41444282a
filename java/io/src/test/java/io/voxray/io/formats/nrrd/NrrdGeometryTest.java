package io.voxray.io.formats.nrrd;

import static org.assertj.core.api.Assertions.assertThat;

import io.voxray.Grid;
import io.voxray.LengthUnit;
import io.voxray.Vec3;
import io.voxray.io.VolumeFiles;
import io.voxray.io.testing.NrrdSamples;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NrrdGeometryTest {
  private static final String VOLUME = "dimension: 3; sizes: 2 3 4; ";
  private static final Grid PLAIN = Grid.of(2, 3, 4).withUnit(LengthUnit.UNKNOWN);

  @TempDir Path folder;

  private Grid grid(String fields) throws IOException {
    Path file = NrrdSamples.write(folder, "type: uchar; encoding: raw; " + fields, new byte[24]);
    return VolumeFiles.open(file).grid();
  }

  @ParameterizedTest
  @CsvSource({
    "left-posterior-superior, 1, 1, MILLIMETER",
    "RAS, -1, -1, MILLIMETER",
    "right-anterior-superior, -1, -1, MILLIMETER",
    "LAS, 1, -1, MILLIMETER",
    "3D-left-handed, 1, 1, UNKNOWN",
    "3D-right-handed, 1, 1, UNKNOWN"
  })
  void turnsEachSpaceToLps(String space, int x, int y, LengthUnit unit) throws IOException {
    String placement = "; space directions: (1,2,3) ( -4, 5, 6 ) (7,8,-9); space origin: (3,2,1)";
    assertThat(grid(VOLUME + "space: " + space + placement))
        .isEqualTo(
            PLAIN
                .withAxes(
                    new Vec3(x, 2 * y, 3), new Vec3(-4 * x, 5 * y, 6), new Vec3(7 * x, 8 * y, -9))
                .withOrigin(new Vec3(3 * x, 2 * y, 1))
                .withUnit(unit));
  }

  @Test
  void takesSpacingsWhereThereAreNoDirections() throws IOException {
    assertThat(grid(VOLUME + "spacings: 0.5 NaN 2")).isEqualTo(PLAIN.withSpacing(0.5, 1, 2));
    assertThat(grid(VOLUME + "spacings: 1 1 -2").axisK()).isEqualTo(new Vec3(0, 0, -2));
    assertThat(grid(VOLUME + "content: nothing")).isEqualTo(PLAIN);
  }

  @Test
  void placesCellsAndNodesBetweenAxisLimits() throws IOException {
    assertThat(grid(VOLUME + "axis mins: 10 10 0; axis maxs: 14 16 2; centers: cell node cell"))
        .isEqualTo(PLAIN.withSpacing(2, 3, 0.5).withOrigin(new Vec3(11, 10, 0.25)));
  }

  @ParameterizedTest
  @CsvSource({"um, MICROMETER", "µm, MICROMETER", "nanometres, NANOMETER", "pixel, UNKNOWN"})
  void labelsTheUnitAndKeepsTheNumbers(String name, LengthUnit unit) throws IOException {
    String units = (" \"" + name + "\"").repeat(3);
    assertThat(grid(VOLUME + "space units:" + units)).isEqualTo(PLAIN.withUnit(unit));
    assertThat(grid(VOLUME + "units:" + units)).isEqualTo(PLAIN.withUnit(unit));
  }

  @Test
  void convertsMixedUnitsToTheFirst() throws IOException {
    assertThat(grid(VOLUME + "spacings: 1 1 2; units: \"mm\" \"mm\" \"cm\""))
        .isEqualTo(Grid.of(2, 3, 4).withSpacing(1, 1, 20));
  }

  @Test
  void readsAnImageAsOneSlice() throws IOException {
    Grid image =
        grid("dimension: 2; sizes: 6 4; space directions: (2,0) (0,3); space origin: (5,6)");
    assertThat(image.region()).isEqualTo(Grid.of(6, 4, 1).region());
    assertThat(image.spacing()).isEqualTo(new Vec3(2, 3, 2));
    assertThat(image.origin()).isEqualTo(new Vec3(5, 6, 0));
  }

  @Test
  void dropsAnAxisOfOneChannel() throws IOException {
    assertThat(grid("dimension: 4; sizes: 1 2 3 4; space directions: none (1,0,0) (0,1,0) (0,0,1)"))
        .isEqualTo(PLAIN);
    assertThat(grid("dimension: 4; sizes: 2 3 4 1")).isEqualTo(PLAIN);
  }

  @Test
  void aLineOfSpacesDoesNotEndTheHeader() throws IOException {
    assertThat(grid(VOLUME + " \t; spacings: 1 2 3")).isEqualTo(PLAIN.withSpacing(1, 2, 3));
  }

  @Test
  void directionsTakeOneUnitForAllAxes() throws IOException {
    assertThat(grid(VOLUME + "space directions: (1,0,0) (0,1,0) (0,0,1); units: um um microns"))
        .isEqualTo(PLAIN.withUnit(LengthUnit.MICROMETER));
  }
}
