package io.voxray.io.formats.nrrd;

import io.voxray.io.OpenOptions;
import io.voxray.io.spi.Candidate;
import io.voxray.io.spi.Contents;
import io.voxray.io.spi.Probe;
import io.voxray.io.spi.VolumeFormat;
import java.io.IOException;
import java.util.List;

/** NRRD. */
public final class NrrdFormat implements VolumeFormat {
  @Override
  public String name() {
    return "NRRD";
  }

  @Override
  public Claim claim(Probe probe) {
    return probe.hasAt(0, "NRRD")
        ? Claim.BY_CONTENT
        : probe.endsWith(".nrrd", ".nhdr") ? Claim.BY_NAME : Claim.NONE;
  }

  @Override
  public List<Candidate> volumes(Probe probe, OpenOptions options) throws IOException {
    var voxels = NrrdReader.open(probe.path());
    return List.of(Candidate.only(Contents.of(1, 1, (channel, time) -> voxels)));
  }
}
