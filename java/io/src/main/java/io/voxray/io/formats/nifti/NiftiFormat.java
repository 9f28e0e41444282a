package io.voxray.io.formats.nifti;

import io.voxray.io.OpenOptions;
import io.voxray.io.packed.DataFiles;
import io.voxray.io.spi.Candidate;
import io.voxray.io.spi.Contents;
import io.voxray.io.spi.Probe;
import io.voxray.io.spi.VolumeFormat;
import io.voxray.io.support.FileErrors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** NIfTI-1 and NIfTI-2, alone or as a pair, and Analyze 7.5. */
public final class NiftiFormat implements VolumeFormat {
  @Override
  public String name() {
    return "NIfTI";
  }

  @Override
  public Claim claim(Probe probe) throws IOException {
    if (probe.isFolder()) {
      return Claim.NONE;
    } else if (isImage(probe)) {
      return Files.exists(partner(probe.path(), ".hdr")) ? Claim.BY_NAME : Claim.LAST_RESORT;
    } else if (hasMagic(probe.path())) {
      return Claim.BY_CONTENT;
    }
    boolean named = probe.endsWith(".nii", ".nii.gz", ".nii.bz2", ".hdr", ".hdr.gz");
    return named ? Claim.BY_NAME : Claim.NONE;
  }

  private static boolean hasMagic(Path file) {
    try {
      return !NiftiHeader.read(file).isAnalyze();
    } catch (IOException notNifti) {
      return false;
    }
  }

  private static boolean isImage(Probe probe) {
    return probe.endsWith(".img", ".img.gz");
  }

  @Override
  public List<Candidate> volumes(Probe probe, OpenOptions options) throws IOException {
    return List.of(Candidate.only(isImage(probe) ? fromImage(probe.path()) : fromHeader(probe)));
  }

  private static Contents fromHeader(Probe probe) throws IOException {
    Path file = probe.path();
    NiftiHeader header = NiftiHeader.read(file);
    NiftiReader reader = new NiftiReader(header);
    if (probe.endsWith(".hdr", ".hdr.gz")) {
      return reader.pair(file, partner(file, ".img"));
    } else if (!header.holdsVoxels()) {
      throw new IOException("has the header of a pair, whose names must end in .hdr and .img");
    }
    return reader.single(file);
  }

  private static Contents fromImage(Path image) throws IOException {
    Path file = partner(image, ".hdr");
    NiftiHeader header;
    try {
      FileErrors.sizeOfRegular(file);
      header = NiftiHeader.read(file);
    } catch (IOException e) {
      throw new IOException(
          "its header %s: %s; bare voxels need --raw".formatted(file, FileErrors.reason(e)), e);
    }
    return new NiftiReader(header).pair(file, image);
  }

  /** Returns the other file of a pair, gzipped or not, or where it should be. */
  private static Path partner(Path file, String ending) throws IOException {
    String name =
        String.valueOf(file.getFileName()).replaceFirst("(?i)\\.(hdr|img)(\\.gz)?$", ending);
    Path plain = DataFiles.beside(file, name);
    Path packed = Files.exists(plain) ? plain : DataFiles.beside(file, name + ".gz");
    return Files.exists(packed) ? packed : plain;
  }
}
