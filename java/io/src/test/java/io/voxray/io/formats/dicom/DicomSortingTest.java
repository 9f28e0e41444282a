package io.voxray.io.formats.dicom;

import static io.voxray.io.formats.dicom.Samples.assertNear;
import static io.voxray.io.formats.dicom.Samples.at;
import static io.voxray.io.formats.dicom.Samples.corners;
import static io.voxray.io.formats.dicom.Samples.open;
import static io.voxray.io.formats.dicom.Samples.pick;
import static io.voxray.io.formats.dicom.Samples.slice;
import static io.voxray.io.formats.dicom.Samples.write;
import static io.voxray.io.testing.DicomWriter.ACQUISITION_NUMBER;
import static io.voxray.io.testing.DicomWriter.INSTANCE_NUMBER;
import static io.voxray.io.testing.DicomWriter.ORIENTATION;
import static io.voxray.io.testing.DicomWriter.POSITION;
import static org.assertj.core.api.Assertions.assertThat;

import io.voxray.io.Series;
import io.voxray.io.VolumeFile;
import io.voxray.io.VolumeFiles;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Slices that could be taken for one volume and are not, or the other way round. */
class DicomSortingTest {
  private static final int ECHO_TIME = 0x0018_0081;
  private static final int TRIGGER_TIME = 0x0018_1060;
  private static final int KERNEL = 0x0018_1210;
  private static final int STUDY_UID = 0x0020_000D;
  private static final int SERIES_NUMBER = 0x0020_0011;
  private static final int FRAME_OF_REFERENCE = 0x0020_0052;
  private static final int SLICE_LOCATION = 0x0020_1041;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {ECHO_TIME, KERNEL})
  void partsContrastsThatInterleaveEvenly(int tag) throws IOException {
    write(folder, 6, n -> slice(n).integer(tag, 10 + n % 2 * 80));
    assertThat(corners(pick(folder, 2))).containsExactly(10, 30, 50);
  }

  @Test
  void joinsAcquisitionsThatInterleaveEvenly() throws IOException {
    assertThat(corners(open(folder, 6, n -> slice(n).integer(ACQUISITION_NUMBER, n % 2))))
        .hasSize(6);
  }

  @ParameterizedTest
  @ValueSource(ints = {STUDY_UID, SERIES_NUMBER, FRAME_OF_REFERENCE})
  void partsSeriesWithNoUid(int tag) throws IOException {
    VolumeFile file = open(folder, 4, n -> slice("", n).integer(tag, n / 2));
    assertThat(file.allSeries()).extracting(Series::id).containsExactly("/1", "/2");
    assertThat(corners(VolumeFiles.open(folder.resolve("IM3")))).containsExactly(20, 30);
  }

  @Test
  void keepsASeriesWhoseFilesEachHaveAFrameOfReference() throws IOException {
    assertThat(corners(open(folder, 3, n -> slice(n).integer(FRAME_OF_REFERENCE, n)))).hasSize(3);
  }

  @Test
  void ordersUnnumberedSlicesByName() throws IOException {
    write(folder, 11, n -> slice(n).without(POSITION).without(INSTANCE_NUMBER));
    for (Path path : List.of(folder, folder.resolve("IM7"))) {
      assertThat(corners(VolumeFiles.open(path))).hasSize(11).isSorted();
    }
  }

  @Test
  void usesPositionsThatHaveNoOrientation() throws IOException {
    VolumeFile file =
        open(
            folder,
            3,
            n -> slice(n).decimals(POSITION, -5 * (n * 2 % 3), 7, 1).without(ORIENTATION));
    assertThat(corners(file)).containsExactly(10, 20, 0);
    assertNear(file.grid().axisK(), 0, 0, 5);
    assertThat(file.hints().anatomical()).isFalse();
    assertThat(file.warnings()).singleElement().asString().contains("left and right");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void usesSliceLocationWherePositionsDoNotTell(boolean stated) throws IOException {
    VolumeFile file =
        open(
            folder,
            3,
            n -> (stated ? at(n, 0) : slice(n).without(POSITION)).decimals(SLICE_LOCATION, -2 * n));
    assertThat(corners(file)).containsExactly(20, 10, 0);
    assertNear(file.grid().axisK(), 0, 0, 2);
    assertThat(file.warnings()).singleElement().asString().contains("location");
  }

  @Test
  void takesOnePositionAsTimesOnlyIfAClockDiffers() throws IOException {
    VolumeFile file = open(folder, 3, n -> at(n, 0));
    assertThat(corners(file)).containsExactly(0, 10, 20);
    assertThat(file.warnings()).first().asString().contains("one position");
    assertThat(open(folder, 3, n -> at(n, 0).decimals(TRIGGER_TIME, n)).timepoints()).isEqualTo(3);
  }

  @Test
  void takesPhasesThatJitterAsTimes() throws IOException {
    VolumeFile file =
        open(folder, 6, n -> at(n, n % 3 * 2 + (n < 3 ? 0 : 0.03)).integer(TRIGGER_TIME, n / 3));
    assertThat(corners(file.voxels(0, 1))).containsExactly(30, 40, 50);
    assertThat(file.warnings()).isEmpty();
  }

  @Test
  void partsShiftedPhasesByTriggerTime() throws IOException {
    write(folder, 6, n -> at(n, n - n % 2 * 0.3).integer(TRIGGER_TIME, n % 2));
    assertThat(corners(pick(folder, 2))).containsExactly(10, 30, 50);
  }

  @Test
  void partsPassesWhereThePositionStartsAgain() throws IOException {
    write(folder, 6, n -> at(n, n % 3 * 2 + (n < 3 ? 0 : 0.7)));
    assertThat(corners(pick(folder, 2))).containsExactly(30, 40, 50);
  }

  @Test
  void keepsAnInterleavedStackThatLacksASlice() throws IOException {
    Files.delete(write(folder, 12, n -> at(n, n % 6 * 2 + (n < 6 ? 0 : 1))).resolve("IM2"));
    assertThat(corners(VolumeFiles.open(folder))).hasSize(12);
  }

  @Test
  void yieldsToPicturesThatOutnumberItsFiles() throws IOException {
    BufferedImage picture = new BufferedImage(8, 8, BufferedImage.TYPE_BYTE_GRAY);
    for (int n = 0; n < 4; n++) {
      ImageIO.write(picture, "png", folder.resolve(n + ".png").toFile());
    }
    write(folder.resolve("old"), 1, Samples::slice);
    assertThat(VolumeFiles.open(folder).grid().width()).isEqualTo(8);
    write(folder.resolve("old"), 4, Samples::slice);
    assertThat(corners(VolumeFiles.open(folder))).containsExactly(0, 10, 20, 30);
  }
}
