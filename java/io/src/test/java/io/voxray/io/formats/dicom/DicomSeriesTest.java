package io.voxray.io.formats.dicom;

import static io.voxray.io.formats.dicom.Samples.SERIES;
import static io.voxray.io.formats.dicom.Samples.assertRefused;
import static io.voxray.io.formats.dicom.Samples.at;
import static io.voxray.io.formats.dicom.Samples.corners;
import static io.voxray.io.formats.dicom.Samples.open;
import static io.voxray.io.formats.dicom.Samples.pick;
import static io.voxray.io.formats.dicom.Samples.slice;
import static io.voxray.io.formats.dicom.Samples.write;
import static io.voxray.io.testing.DicomWriter.ACQUISITION_NUMBER;
import static io.voxray.io.testing.DicomWriter.IMAGE_TYPE;
import static io.voxray.io.testing.DicomWriter.INSTANCE_UID;
import static io.voxray.io.testing.DicomWriter.MODALITY;
import static io.voxray.io.testing.DicomWriter.ORIENTATION;
import static io.voxray.io.testing.DicomWriter.POSITION;
import static io.voxray.io.testing.DicomWriter.SERIES_UID;
import static io.voxray.io.testing.DicomWriter.SOP_CLASS;
import static org.assertj.core.api.Assertions.assertThat;

import io.voxray.io.OpenOptions;
import io.voxray.io.Series;
import io.voxray.io.VolumeFile;
import io.voxray.io.VolumeFiles;
import io.voxray.io.spi.Probe;
import io.voxray.io.spi.VolumeFormat;
import io.voxray.io.testing.DicomWriter;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DicomSeriesTest {
  private static final int TEMPORAL_POSITION = 0x0020_0100;

  @TempDir Path folder;

  @Test
  void findsTheSeriesOnACd() throws IOException {
    write(folder.resolve("DICOM/série 1"), 3, Samples::slice);
    write(folder.resolve("copy"), 2, Samples::slice);
    write(
        folder.resolve("scout"),
        4,
        n -> slice("1.9", n).text(IMAGE_TYPE, "CS", "ORIGINAL\\PRIMARY\\LOCALIZER"));
    slice("1.8", 0)
        .size(9, 9)
        .pixels(new int[81])
        .without(POSITION)
        .write(folder.resolve("report.dcm"));
    plan().write(folder.resolve("plan.dcm"));
    Files.writeString(folder.resolve("README.TXT"), "viewer");
    Files.writeString(folder.resolve("copy/._IM0"), "litter");
    Files.createSymbolicLink(folder.resolve("copy/loop"), folder);
    Path index = new DicomWriter().text(0x0004_1130, "CS", "CD").write(folder.resolve("DICOMDIR"));
    for (Path path : List.of(folder, index)) {
      VolumeFile file = VolumeFiles.open(path);
      assertThat(corners(file)).containsExactly(0, 10, 20);
      assertThat(file.allSeries()).extracting(Series::id).containsExactly(SERIES);
      assertThat(file.warnings()).isEmpty();
    }
  }

  @Test
  void opensTheSeriesOfOneFile() throws IOException {
    write(folder, 5, n -> slice(n < 3 ? SERIES : "1.4", n));
    VolumeFile file = VolumeFiles.open(folder.resolve("IM4"));
    assertThat(corners(file)).containsExactly(30, 40);
    assertThat(file.warnings()).isEmpty();
    assertThat(VolumeFiles.open(folder).allSeries())
        .extracting(Series::id)
        .containsExactly(SERIES, "1.4");
  }

  @Test
  void keepsSlicesThatShareOneInstanceUid() throws IOException {
    assertThat(corners(open(folder, 3, n -> slice(n).text(INSTANCE_UID, "UI", "1")))).hasSize(3);
  }

  @Test
  void ordersTimePoints() throws IOException {
    VolumeFile file = open(folder, 6, n -> at(n, n % 2).integer(TEMPORAL_POSITION, 10 - n / 2));
    assertThat(file.timepoints()).isEqualTo(3);
    assertThat(corners(file)).containsExactly(40, 50);
    assertThat(corners(file.voxels(0, 2))).containsExactly(0, 10);
  }

  @Test
  void setsAnIncompleteTimePointApart() throws IOException {
    VolumeFile file = open(folder, 8, n -> at(n, n % 3).integer(TEMPORAL_POSITION, n / 3));
    assertThat(file.timepoints()).isEqualTo(2);
    assertThat(corners(pick(folder, 2))).containsExactly(60, 70);
  }

  @Test
  void refusesUnequalRepeatsThatNothingExplains() throws IOException {
    assertRefused(write(folder, 8, n -> at(n, n % 3)), "missing");
  }

  @Test
  void listsEachEcho() throws IOException {
    write(folder, 4, n -> at(n, n < 2 ? 0 : 1).decimals(0x0018_0081, 5 + n % 2));
    VolumeFile second = pick(folder, 2);
    assertThat(corners(second)).containsExactly(10, 30);
    assertThat(second.series().id()).startsWith(SERIES);
    assertThat(second.series().description()).contains("TE 6");
  }

  @Test
  void neverInterleavesTwoPassesOverOneOrgan() throws IOException {
    write(folder, 6, n -> at(n, n % 3 * 5 + n / 3).integer(ACQUISITION_NUMBER, n / 3));
    assertThat(corners(pick(folder, 2))).containsExactly(30, 40, 50);
  }

  @Test
  void joinsAcquisitionsThatMeetAtASlice() throws IOException {
    VolumeFile file = open(folder, 6, n -> at(n, n - n / 3).integer(ACQUISITION_NUMBER, n / 3));
    assertThat(corners(file)).containsExactly(0, 10, 20, 40, 50);
    assertThat(file.warnings()).singleElement().asString().contains("more than one image");
  }

  @Test
  void partsMixedOrientations() throws IOException {
    VolumeFile file =
        open(folder, 4, n -> n > 0 ? slice(n) : slice(n).decimals(ORIENTATION, 0, 1, 0, 0, 0, -1));
    assertThat(corners(file)).containsExactly(10, 20, 30);
    assertThat(file.warnings()).singleElement().asString().contains("left out 1 image");
  }

  @ParameterizedTest
  @CsvSource({
    "ISO_IR 100, ISO-8859-1, Schädel",
    "ISO_IR 192, UTF-8, Schädel 頭",
    "ISO_IR 144, ISO-8859-5, Череп",
    "\\ISO 2022 IR 87, ISO-2022-JP, CT 頭部",
    "GB18030, GB18030, 头部"
  })
  void describesASeriesButNotItsPatient(String set, String charset, String name)
      throws IOException {
    VolumeFile file =
        open(
            folder,
            2,
            n ->
                slice(n)
                    .text(0x0008_0005, "CS", set)
                    .bytes(0x0008_103E, "LO", name.getBytes(Charset.forName(charset)))
                    .text(0x0010_0010, "PN", "Doe^Jane")
                    .text(0x0020_0011, "IS", "7"));
    assertThat(file.series().description()).isEqualTo("CT series 7 " + name + " (3 x 2 x 2)");
  }

  @Test
  void reportsProgress() throws IOException {
    List<String> reports = new ArrayList<>();
    VolumeFiles.open(
        write(folder, 3, Samples::slice),
        OpenOptions.DEFAULT.withProgress(
            (step, done, total) -> reports.add(step + " " + done + "/" + total)));
    assertThat(reports).endsWith("reading headers 3/3");
  }

  @Test
  void leavesOtherFoldersAlone() throws IOException {
    Files.write(folder.resolve("0.png"), new byte[600]);
    Files.write(
        folder.resolve("chunk"), new byte[] {8, 0, 8, 0, 2, 0, 0, 0, 8, 0, 8, 0, 8, 0, 8, 0, 8, 0});
    assertThat(new DicomFormat().claim(Probe.of(folder))).isEqualTo(VolumeFormat.Claim.NONE);
  }

  @Test
  void refusesAPlan() throws IOException {
    assertRefused(plan().write(folder.resolve("plan.dcm")), "no image", "RTPLAN");
    assertRefused(folder, "no image");
  }

  private static DicomWriter plan() {
    return new DicomWriter()
        .text(SOP_CLASS, "UI", "1.2.840.10008.5.1.4.1.1.481.5")
        .text(MODALITY, "CS", "RTPLAN")
        .text(SERIES_UID, "UI", "1.7");
  }
}
