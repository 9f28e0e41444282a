package io.voxray.io;

import io.voxray.VoxelSource;
import io.voxray.io.formats.nrrd.NrrdWriter;
import io.voxray.io.spi.Contents;
import io.voxray.io.support.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Saves volumes as uncompressed NRRD, with their geometry, unit and hints. Voxels are streamed, so
 * a volume need not fit in the heap.
 *
 * <pre>{@code
 * NrrdFiles.write(VolumeFiles.open(Path.of("patient-cd")), Path.of("ct.nrrd"));
 * }</pre>
 */
public final class NrrdFiles {
  private NrrdFiles() {}

  /**
   * Writes one channel at one time.
   *
   * @throws IOException if the source cannot be read or the file cannot be written, in which case
   *     the file is as it was
   */
  public static void write(VoxelSource source, Path file) throws IOException {
    write(Contents.of(1, 1, (channel, time) -> source), file);
  }

  /**
   * Writes every channel and time point.
   *
   * @throws IOException if the volume cannot be read or the file cannot be written, in which case
   *     the file is as it was
   */
  public static void write(VolumeFile volume, Path file) throws IOException {
    write(
        Contents.of(volume.channels(), volume.timepoints(), volume::voxels).withRgb(volume.isRgb()),
        file);
  }

  private static void write(Contents contents, Path file) throws IOException {
    Contents hinted = contents.withHints(channel -> contents.voxels().at(channel, 0).hints());
    AtomicFile.write(file, new NrrdWriter(hinted)::writeTo);
  }
}
