package io.voxray.io.presets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.voxray.ColorMap;
import io.voxray.ColorMaps;
import io.voxray.Curve;
import io.voxray.Look;
import io.voxray.Presets;
import io.voxray.Rgb;
import io.voxray.Shading;
import io.voxray.ValueRange;
import io.voxray.io.PresetFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected levels are from VTK 9.7, but a sharpness of 1 is the step that it documents. */
class ParaViewTest extends PresetFixture {
  private static final String COLORS = "0, 0.2, 0.3, 0.8, 60, 0.9, 0.1, 0.1, 100, 1, 1, 1";

  private static final String XML =
      """
      <ColorMaps><ColorMap name="Old" space="HSV">
        <Point x="-1" o="0" r="0" g="0" b="1"/>
        <Point x="1" o="1" r="1" g="0" b="0"/>
      </ColorMap></ColorMaps>
      """;

  private static String json(String colors, String keys) {
    return "[{'RGBPoints': [%s], %s}]".formatted(colors, keys).replace('\'', '"');
  }

  @ParameterizedTest
  @CsvSource({
    "RGB, 13, 89.7, 65.5, 165.3",
    "RGB, 41, 173.0, 41.6, 82.0",
    "RGB, 77, 240.3, 123.0, 123.0",
    "HSV, 13, 46.1, 209.1, 209.5",
    "HSV, 41, 181.4, 221.4, 34.3",
    "HSV, 77, 240.3, 117.5, 117.5",
    "Wrapped, 13, 95.6, 46.1, 209.5",
    "Wrapped, 41, 221.4, 34.3, 162.7",
    "Wrapped, 77, 240.3, 117.5, 117.5",
    "Lab, 13, 129.1, 68.9, 165.4",
    "Lab, 41, 198.7, 49.1, 85.3",
    "Lab, 77, 255.0, 140.6, 118.1",
    "Diverging, 13, 107.7, 166.8, 255.0",
    "Diverging, 41, 255.0, 176.7, 159.9",
    "Diverging, 77, 255.0, 141.9, 119.6",
    "Lab/CIEDE2000, 13, 103.0, 80.0, 153.0",
    "Lab/CIEDE2000, 41, 164.0, 80.0, 91.0",
    "Lab/CIEDE2000, 77, 223.0, 146.0, 146.0",
    "Step, 13, 229.5, 25.5, 25.5",
    "Step, 41, 229.5, 25.5, 25.5",
    "Step, 77, 255.0, 255.0, 255.0"
  })
  void coloursFollowTheirSpace(String space, double value, double red, double green, double blue)
      throws IOException {
    Look look = look("a.json", json(COLORS, "'ColorSpace': '" + space + "'"));
    assertColor(along(look, value / 100), red, green, blue);
  }

  @Test
  void wrappingIsAlsoAKeyOfItsOwn() throws IOException {
    assertThat(look("a.json", json(COLORS, "'ColorSpace': 'HSV', 'HSVWrap': 1")))
        .isEqualTo(look("a.json", json(COLORS, "'ColorSpace': 'Wrapped'")));
  }

  @ParameterizedTest
  @CsvSource({
    "0.5, 0, 30, 0.3400",
    "0.2, 0, 10, 0.3000",
    "0.2, 0, 60, 0.7000",
    "0.5, 0.3, 35, 0.1768",
    "0.7, 0.6, 64, 0.2698",
    "0.7, 0.6, 78, 0.8772",
    "0.3, 0.95, 29, 0.3284",
    "0.3, 1, 29, 0.1",
    "0.3, 1, 31, 0.9",
    "0, 0, 40, 0.6600",
    "1, 0.5, 90, 0.2760"
  })
  void opacitiesFollowMidpointAndSharpness(
      double midpoint, double sharpness, double value, double level) throws IOException {
    String points = "'Points': [0, 0.1, %s, %s, 100, 0.9, 0.5, 0]".formatted(midpoint, sharpness);
    Look look = look("a.json", json(COLORS, points));
    assertThat(look.opacity().at(value)).isCloseTo(level, within(3e-4));
    assertThat(look.shading()).isEmpty();
  }

  @Test
  void coloursAloneColourTheSuggestedLook() throws IOException {
    String redToBlue = "9, 0, 0, 1, 5, 1, 0, 0";
    ColorMap colors = ColorMap.of(0, Rgb.hex(0xFF0000)).to(1, Rgb.hex(0x0000FF));
    assertThat(look("a.json", json(redToBlue, "'Name': 'a'")))
        .isEqualTo(look(Presets.colored(colors)));
    assertThat(look("a.json", json(redToBlue, "'AbsoluteRange': true")).color())
        .isEqualTo(colors.over(new ValueRange(5, 9)));
  }

  @Test
  void normalizedTablesAreStretchedUnlessAbsolute() throws IOException {
    String gray = "0, 0, 0, 0, 0.9999998, 1, 1, 1";
    String points = "'OpacityPoints': [0, 0, 0.25, 0, 1, 0.5]";
    Look look = look("a.json", json(gray, points));
    assertThat(look.opacity()).isEqualTo(Curve.of(-100, 0).to(0, 0).to(300, 0.5));
    assertThat(look.color().range()).isEqualTo(new ValueRange(-100, 300));
    assertThat(look("a.json", json(gray, points + ", 'AbsoluteRange': true")).opacity())
        .isEqualTo(Curve.of(0, 0).to(0.25, 0).to(1, 0.5));
    assertThat(look("a.json", json(gray, "'OpacityPoints': [20, 0, 70, 1]")).color().range())
        .isEqualTo(new ValueRange(20, 70));
  }

  @Test
  void volViewPresetsAreLitUnlessTheySayOtherwise() throws IOException {
    String points = "'OpacityPoints': [0, 0, 100, 1], ";
    Look look =
        look("a.json", json(COLORS, points + "'Ambient': 0.5, 'ScalarOpacityUnitDistance': 3"));
    assertThat(look.shading()).hasValue(new Shading(0.5, 0.7, 0.3, 10));
    assertThat(look.opacityUnitDistance()).hasValue(3);
    assertThat(look("a.json", json(COLORS, points + "'Shade': 0")).shading()).isEmpty();
  }

  @Test
  void olderXmlHasOpacitiesOnlyWhereTheyVary() throws IOException {
    Look look = look("a.xml", XML);
    assertColor(look.color().at(100), 0, 255, 0);
    assertThat(look.opacity()).isEqualTo(Curve.of(-100, 0).to(300, 1));
    assertThat(look("a.xml", XML.replace("o=\"0\"", "")).opacity())
        .isEqualTo(look(Presets.colored(ColorMaps.GRAY)).opacity());
  }

  @Test
  void jsonMayBeEditedByHand() throws IOException {
    Path file = write("a.json", "// Mine\n" + json(COLORS + ",", "'Name': null,"));
    assertThat(PresetFiles.names(file)).containsExactly("1");
    assertColor(along(look(PresetFiles.read(file)), 1), 255, 255, 255);
  }

  @Test
  void damageIsNamed() throws IOException {
    assertRefused("a.json", "[\n{]", "is not valid JSON at line 2, column 2");
    assertRefused("a.json", "{\"volume\": \"ct.nrrd\"}", "holds no preset");
    assertRefused(
        "a.json", "{\"IndexedColors\": [1, 0, 0]}", "is a list of colours for categories");
    assertRefused(
        "a.json", json(COLORS, "'ColorSpace': 'XYZ'"), "the colour space \"XYZ\" is none");
    assertRefused(
        "a.json", json(COLORS, "'Points': [0, 1]"), "\"Points\" has 2 numbers, which is no");
    assertRefused("a.json", json(COLORS, "'Points': 1"), "\"Points\" is not an array");
    assertRefused("a.json", json("0, null, 0, 0", "'a': 0"), "\"null\" in \"RGBPoints\" is not a");
    assertRefused(
        "a.json", json("0, 255, 0, 0", "'a': 0"), "a level in \"RGBPoints\" must be from");
    assertRefused(
        "a.xml", XML.replace("space", "indexedLookup='true' space"), "is a list of colours");
  }

  @Test
  void hugeTablesAreRefused() throws IOException {
    String zigzag =
        IntStream.range(0, 4000)
            .mapToObj(n -> n + (n % 2 == 0 ? ", 1, 1, 0" : ", 0, 0, 1"))
            .collect(Collectors.joining(", "));
    assertRefused(
        "a.json", json(zigzag, "'ColorSpace': 'Lab'"), "its curves need over 65536 points");
    assertRefused(
        "a.json", json(zigzag, "'ColorSpace': 'CIEDE2000'"), "a CIEDE2000 map takes at most");
    assertRefused("a.json", " ".repeat(9 << 20), "a preset file takes at most 8 MiB");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Wrapped", "Diverging", "Lab/CIEDE2000", "Step"})
  void damagedJsonIsReadOrRefused(String space) throws IOException {
    String keys = "'ColorSpace': '%s', 'Points': [0, 0, 0.3, 0.4, 1, 1, 0.5, 0]".formatted(space);
    fuzz(write("a.json", json("0, 0.2, 0.3, 0.4, 1, 0.4, 0.3, 0.3", keys)));
  }

  @Test
  void damagedXmlIsReadOrRefused() throws IOException {
    fuzz(write("a.xml", XML));
  }
}
