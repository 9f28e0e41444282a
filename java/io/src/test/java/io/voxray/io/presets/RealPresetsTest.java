package io.voxray.io.presets;

import static org.assertj.core.api.Assertions.assertThat;

import io.voxray.Curve;
import io.voxray.Look;
import io.voxray.Shading;
import io.voxray.io.PresetFiles;
import io.voxray.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as other programs wrote them. */
class RealPresetsTest extends PresetFixture {
  private static Path real(String name) {
    return TestData.path("presets/" + name);
  }

  @Test
  void volViewsCopiesOfSlicersPresetsAgreeButForTheOneThatItEdited() throws IOException {
    Path slicer = real("slicer_presets.xml");
    Path volView = real("volview_medical_presets.json");
    List<String> copies = PresetFiles.names(volView);
    assertThat(PresetFiles.names(slicer)).hasSize(31).containsAll(copies.subList(0, 28));
    for (String name : PresetFiles.names(slicer)) {
      Look look = look(PresetFiles.read(slicer, name));
      if (copies.contains(name) && !name.equals("US-Fetal")) {
        Look copy = look(PresetFiles.read(volView, name));
        assertThat(copy.opacity()).as(name).isEqualTo(look.opacity());
        assertThat(copy.color()).as(name).isEqualTo(look.color());
      }
    }
    assertThat(look(PresetFiles.read(slicer, "CT-Bone")).opacity().at(641.385)).isEqualTo(0.715686);
    assertColor(along(look(PresetFiles.read(volView, "2hot")), 1), 255, 255, 255);
    assertColor(along(look(PresetFiles.read(volView, "Blue to Red Rainbow")), 0.25), 0, 255, 255);
  }

  @Test
  void aVolumeProperty() throws IOException {
    Look look = look(PresetFiles.read(real("slicer_VolumeProperty.vp")));
    assertThat(look.shading()).hasValue(new Shading(0.44, 0.42, 0.46, 38.5));
    assertThat(look.opacity()).isEqualTo(Curve.of(-17, 0).to(13, 0).to(103, 1).to(235, 1));
    assertThat(look.gradientOpacity()).isEqualTo(Curve.ONE);
    assertColor(look.color().at(103), 85, 170, 255);
  }

  @ParameterizedTest
  @CsvSource({
    "paraview_black_body.json, 0.2, 89.7, 26.7, 21.6",
    "imagej_binary_3color-RMB.lut, 0.6, 205, 0, 255",
    "imagej_text_BOP_orange.lut, 0.6, 148, 103, 19"
  })
  void colourMaps(String name, double share, double red, double green, double blue)
      throws IOException {
    assertColor(along(look(PresetFiles.read(real(name))), share), red, green, blue);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "slicer_presets.xml",
        "slicer_VolumeProperty.vp",
        "paraview_black_body.json",
        "volview_medical_presets.json",
        "imagej_binary_3color-RMB.lut",
        "imagej_text_BOP_orange.lut"
      })
  void damagedCopiesAreReadOrRefused(String name) throws IOException {
    fuzz(Files.write(folder.resolve(name), Files.readAllBytes(real(name))));
  }
}
