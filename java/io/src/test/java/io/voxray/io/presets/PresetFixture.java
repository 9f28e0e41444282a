package io.voxray.io.presets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import io.voxray.Backend;
import io.voxray.Grid;
import io.voxray.LengthUnit;
import io.voxray.Look;
import io.voxray.Preset;
import io.voxray.Renderer;
import io.voxray.Rgb;
import io.voxray.ValueRange;
import io.voxray.Volume;
import io.voxray.io.PresetFiles;
import io.voxray.io.testing.Mutations;
import io.voxray.testing.Formula;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** Writes preset files, and fits them to a volume of 1 mm voxels from -100 to 300. */
abstract class PresetFixture {
  static final Grid BODY = Grid.of(21, 8, 8).withUnit(LengthUnit.MILLIMETER);

  @TempDir Path folder;

  Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  Look look(String name, String text) throws IOException {
    return look(PresetFiles.read(write(name, text)));
  }

  static Look look(Preset preset) {
    return look(preset, BODY);
  }

  static Look look(Preset preset, Grid grid) {
    try (Renderer renderer = Renderer.open(Backend.CPU);
        Volume volume = renderer.upload(Formula.floats(grid, (i, j, k) -> 20 * i - 100))) {
      return preset.lookFor(volume);
    }
  }

  void assertRefused(String name, String text, String cause) throws IOException {
    Path file = write(name, text);
    assertThatIOException()
        .isThrownBy(() -> PresetFiles.read(file))
        .withMessageStartingWith(file + ": " + cause);
  }

  /** Asserts a colour to within one of 255 levels. */
  static void assertColor(Rgb color, double... levels) {
    assertThat(new double[] {255 * color.red(), 255 * color.green(), 255 * color.blue()})
        .containsExactly(levels, within(1.0));
  }

  /** Returns the colour at a share of the way along a look's map. */
  static Rgb along(Look look, double share) {
    return look.color().over(new ValueRange(0, 1)).at(share);
  }

  static void fuzz(Path file) throws IOException {
    try (Renderer renderer = Renderer.open(Backend.CPU);
        Volume volume = renderer.upload(Formula.bytes(BODY, Formula.noise(1)))) {
      Mutations.of(
          file,
          () -> {
            List<String> names = PresetFiles.names(file);
            for (String name : List.of(names.get(0), names.get(names.size() - 1))) {
              assertThat(PresetFiles.read(file, name).lookFor(volume)).isNotNull();
            }
          });
    }
  }
}
