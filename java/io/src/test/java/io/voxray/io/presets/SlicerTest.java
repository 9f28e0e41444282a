package io.voxray.io.presets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import io.voxray.ColorMap;
import io.voxray.Curve;
import io.voxray.Grid;
import io.voxray.Interpolation;
import io.voxray.LengthUnit;
import io.voxray.Look;
import io.voxray.Rgb;
import io.voxray.Shading;
import io.voxray.ValueRange;
import io.voxray.io.PresetFiles;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlicerTest extends PresetFixture {
  private static final String VP =
      """
      0
      1
      0.6
      0.25
      0.4
      12
      4 -50 0 150 0.5
      4 0 0 30 1
      8 -50 1 0 0 150 0 0 1
      """;

  private static final String XML =
      """
      <MRML>
        <Camera name="Front"/>
        <VolumeProperty name="Bare" scalarOpacity="2 0 1" colorTransfer="4 0 1 1 1"/>
        <VolumeProperty name="Broken" scalarOpacity="4 0 1" colorTransfer="4 0 1 1 1"/>
        <VolumeProperty name="Bare" scalarOpacity="2 0 0.5" colorTransfer="4 0 1 1 1"/>
        <VolumeProperty name="Crâne" interpolation="0" shade="1" diffuse="0.6" ambient="0.25"
          specular="0.4" specularPower="12" scalarOpacity="4 -50 0 150 0.5"
          gradientOpacity="4 0 0 30 1" colorTransfer="8 -50 1 0 0 150 0 0 1"/>
      </MRML>
      """;

  private static final String JSON =
      """
      {"volumeProperties": [{"interpolationType": "nearest", "components": [{
        "shade": true,
        "lighting": {"ambient": 0.25, "diffuse": 0.6, "specular": 0.4, "specularPower": 12},
        "disableGradientOpacity": false,
        "scalarOpacityUnitDistance": 1,
        "scalarOpacity": {"points": [{"x": -50, "y": 0}, {"x": 150, "y": 0.5}]},
        "gradientOpacity": {"points": [{"x": 0, "y": 0}, {"x": 30, "y": 1}]},
        "rgbTransferFunction": {"points": [
          {"x": -50, "color": [1, 0, 0], "midpoint": 0.5, "sharpness": 0},
          {"x": 150, "color": [0, 0, 1], "midpoint": 0.5, "sharpness": 0}]}}]}]}
      """;

  private static final Look EXPECTED =
      Look.of(
              ColorMap.of(-50, Rgb.hex(0xFF0000)).to(150, Rgb.hex(0x0000FF)),
              Curve.of(-50, 0).to(150, 0.5))
          .withOpacityUnitDistance(1)
          .withGradientOpacity(Curve.of(0, 0).to(30, 1))
          .withShading(new Shading(0.25, 0.6, 0.4, 12))
          .withInterpolation(Interpolation.NEAREST);

  @Test
  void everyFormGivesTheSameLook() throws IOException {
    assertThat(look("a.vp", VP)).isEqualTo(EXPECTED);
    assertThat(look("A B.VP", "\uFEFF" + VP.replace("\n", " \r\n\r\n"))).isEqualTo(EXPECTED);
    assertThat(look("a.vp.json", "\uFEFF" + JSON)).isEqualTo(EXPECTED);
    assertThat(look(PresetFiles.read(write("a.mrml", "\uFEFF" + XML), "CRÂNE")))
        .isEqualTo(EXPECTED);
  }

  @Test
  void severalPresetsNeedAName() throws IOException {
    Path file = write("presets.xml", XML);
    assertThat(PresetFiles.names(file)).containsExactly("Bare", "Broken", "3", "Crâne");
    assertThat(look(PresetFiles.read(file, "3")).opacity()).isEqualTo(Curve.of(0, 0.5));
    assertThat(look(PresetFiles.read(file, "Bare")).shading()).isEmpty();
    assertRefused("presets.xml", XML, "holds 4 presets; choose one as FILE#NAME from \"Bare\", ");
    assertThatIOException()
        .isThrownBy(() -> PresetFiles.read(file, "Skin"))
        .withMessageStartingWith(file + ": has no preset \"Skin\"; it holds \"Bare\", ");
    assertThatIOException()
        .isThrownBy(() -> PresetFiles.read(file, "Broken"))
        .withMessage(
            file + ": preset \"Broken\": \"scalarOpacity\" announces 4 numbers, but has 2");
  }

  @Test
  void jsonKeepsShapesDistancesAndGreys() throws IOException {
    String edited =
        JSON.replace("\"midpoint\": 0.5", "\"midpoint\": 0.25")
            .replace("Distance\": 1", "Distance\": 2.5")
            .replace("false", "true");
    Look look = look("a.vp.json", edited);
    assertColor(look.color().at(0), 127.5, 0, 127.5);
    assertThat(look.opacityUnitDistance()).hasValue(2.5);
    assertThat(look.gradientOpacity()).isEqualTo(Curve.ONE);

    String gray = JSON.replace("gradientOpacity", "grayTransferFunction").replace("rgb", "unused");
    assertColor(look("a.vp.json", gray).color().at(6), 51, 51, 51);
  }

  @Test
  void valuesFromZeroToOneAreRealAndAStepBeginsAfterItsValue() throws IOException {
    Curve opacity = look("a.vp", VP.replace("4 -50 0 150 0.5", "6 0 0 -0 0.5 1 0.5")).opacity();
    assertThat(opacity.at(0)).isZero();
    assertThat(opacity.at(0.001)).isEqualTo(0.5);
    assertThat(opacity.range()).isEqualTo(new ValueRange(0, 1));
  }

  @ParameterizedTest
  @CsvSource({
    "MILLIMETER, 2, 1", "UNKNOWN, 2, 1", "METER, 0.002, 0.001", "MICROMETER, 2000, 1000",
    "MICROMETER, 0.25, 0.25", "ANGSTROM, 3, 3", "UNKNOWN, 0.01, 0.01", "METER, 50, 50"
  })
  void opacityIsPerMillimetreInBodiesAndElsePerVoxel(
      LengthUnit unit, double spacing, double distance) throws IOException {
    Grid grid = BODY.withSpacing(spacing, spacing, spacing).withUnit(unit);
    Look look = look(PresetFiles.read(write("a.vp", VP)), grid);
    assertThat(look.opacityUnitDistance().orElseThrow()).isCloseTo(distance, within(1e-9));
    assertThat(look.gradientOpacity().at(15 / spacing)).isCloseTo(0.5, within(1e-9));
  }

  @Test
  void damageIsNamed() throws IOException {
    assertRefused("a.vp", "", "is empty");
    assertRefused("a.png", VP, "a preset file's name ends in .vp, ");
    assertRefused("a.vp", "1\n1\n", "a .vp file has 9 lines, not 2");
    assertRefused("a.vp", VP.replace("0.6", "0,6"), "\"0,6\" in \"diffuse\" is not a number");
    assertRefused("a.vp", VP.replace("0.6", "-1"), "diffuse must be finite and 0 or more");
    assertRefused("a.vp", VP.replace("150", "nan"), "\"colorTransfer\" has a point at NaN");
    assertRefused("a.vp", VP.replace("0.5", "50"), "a level in \"scalarOpacity\" must be from 0");
    assertRefused("a.vp", VP.replace("4 -50 0 150 0.5", "0"), "\"scalarOpacity\" has no points");
    assertRefused("a.json", JSON.replace("1, 0, 0", "1, 0"), "\"color\" has 2 numbers, not 3");
    assertRefused("a.json", JSON.replace("\"y\"", "\"z\""), "the key \"y\" is missing");
    assertRefused("a.xml", XML.replace("</MRML>", ""), "is not valid XML at line ");
    assertRefused("a.xml", "<!DOCTYPE MRML [<!ENTITY e 'x'>]>" + XML, "is not valid XML at line 1");
    assertRefused("a.mrml", "<MRML/>", "holds no preset");
  }

  @Test
  void damagedFilesAreReadOrRefused() throws IOException {
    fuzz(write("a.vp", VP));
    fuzz(write("a.vp.json", JSON));
    fuzz(write("a.xml", XML));
  }
}
