package io.voxray.io.formats.dicom;

import static io.voxray.io.formats.dicom.Samples.assertRefused;
import static io.voxray.io.formats.dicom.Samples.corners;
import static io.voxray.io.formats.dicom.Samples.frames;
import static io.voxray.io.formats.dicom.Samples.rle;
import static io.voxray.io.formats.dicom.Samples.slice;
import static io.voxray.io.formats.dicom.Samples.write;
import static io.voxray.io.testing.DicomWriter.BIG_ENDIAN;
import static io.voxray.io.testing.DicomWriter.DEFLATED;
import static io.voxray.io.testing.DicomWriter.EXPLICIT;
import static io.voxray.io.testing.DicomWriter.FRAMES;
import static io.voxray.io.testing.DicomWriter.MODALITY;
import static io.voxray.io.testing.DicomWriter.ORIENTATION;
import static io.voxray.io.testing.DicomWriter.RLE;
import static org.assertj.core.api.Assertions.assertThat;

import io.voxray.io.VolumeFile;
import io.voxray.io.VolumeFiles;
import io.voxray.io.support.FileErrors;
import io.voxray.io.testing.DicomWriter;
import io.voxray.io.testing.Mutations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DicomDamageTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"", EXPLICIT, DEFLATED, RLE})
  void neverLosesATruncatedLastSliceInSilence(String syntax) throws IOException {
    Path last = series(syntax).resolve("IM2");
    byte[] whole = Files.readAllBytes(last);
    for (int length = 0; length < whole.length; length++) {
      Files.write(last, Arrays.copyOf(whole, length));
      for (Path path : List.of(folder, folder.resolve("IM0"))) {
        assertThat(outcome(path)).as("%s bytes", length).containsAnyOf("IM2", "[0.0, 10.0, 20.0]");
      }
    }
  }

  private static String outcome(Path path) {
    try {
      VolumeFile file = VolumeFiles.open(path);
      return file.warnings() + Arrays.toString(corners(file));
    } catch (IOException e) {
      return FileErrors.reason(e);
    }
  }

  @Test
  void refusesOnlyTheSeriesThatIsDamaged() throws IOException {
    write(folder, 5, n -> n < 3 ? slice(n) : slice("1.4", n).pixels(new int[n == 4 ? 2 : 6]));
    assertThat(VolumeFiles.open(folder).warnings()).anyMatch(line -> line.contains("IM4"));
    assertRefused(folder.resolve("IM3"), "IM4", "4 bytes of pixels");
  }

  @Test
  void refusesWhatItCannotReadByName() throws IOException {
    assertRefused(write(folder, 1, n -> slice(n).bits(1, 1, false)), "1-bit");
    assertRefused(write(folder, 1, n -> slice(n).text(MODALITY, "CS", "SEG")), "segmentation");
    assertRefused(
        write(folder, 1, n -> slice(n).decimals(ORIENTATION, 1, 0, 0, 1, 1, 0)), "right angles");
    assertRefused(write(folder, 1, n -> compressed(n).syntax("1.2.840.10008.1.2.4.100")), "IM0");
  }

  @Test
  void refusesLargeClaims() throws IOException {
    assertRefused(write(folder, 1, n -> compressed(n).size(20_000, 20_000)), "claims more pixels");
    assertRefused(write(folder, 1, n -> slice(n).text(FRAMES, "IS", "2000000000")), "claims");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", EXPLICIT, BIG_ENDIAN, DEFLATED, RLE})
  void survivesMutationsOfASeries(String syntax) throws IOException {
    Mutations.ofVolume(series(syntax), folder.resolve("IM1"));
  }

  @Test
  void survivesMutationsOfOneFile() throws IOException {
    for (DicomWriter writer :
        List.of(
            DicomGeometryTest.enhanced(),
            DicomGeometryTest.mosaic(),
            DicomValuesTest.palette(),
            DicomValuesTest.fragmented(true),
            frames(3).decimals(0x3004_000C, 0, 2, 5))) {
      Path file = writer.write(folder.resolve("one.dcm"));
      Mutations.ofVolume(file, file);
    }
  }

  private Path series(String syntax) throws IOException {
    return write(folder, 3, n -> syntax.equals(RLE) ? compressed(n) : slice(n).syntax(syntax));
  }

  private static DicomWriter compressed(int n) {
    return slice(n).syntax(RLE).fragments(new int[0], rle(n));
  }
}
