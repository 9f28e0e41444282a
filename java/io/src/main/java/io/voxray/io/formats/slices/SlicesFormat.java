package io.voxray.io.formats.slices;

import io.voxray.io.OpenOptions;
import io.voxray.io.formats.tiff.NumberedName;
import io.voxray.io.spi.Candidate;
import io.voxray.io.spi.Probe;
import io.voxray.io.spi.VolumeFormat;
import java.io.IOException;
import java.util.List;

/** A folder of TIFF, PNG, JPEG or BMP slices, or one picture as a volume of one slice. */
public final class SlicesFormat implements VolumeFormat {
  @Override
  public String name() {
    return "2D images";
  }

  @Override
  public Claim claim(Probe probe) throws IOException {
    if (probe.isFolder()) {
      return Folder.imageFiles(probe.path(), 1).isEmpty() ? Claim.NONE : Claim.BY_NAME;
    }
    return Picture.formatOf(probe).isPresent() ? Claim.BY_CONTENT : Claim.NONE;
  }

  @Override
  public List<Candidate> volumes(Probe probe, OpenOptions options) throws IOException {
    return probe.isFolder()
        ? new Folder(probe.path(), options.progress()).volumes()
        : List.of(Candidate.only(NumberedName.alone(probe.path(), Picture.open(probe))));
  }
}
