package io.voxray.io.formats.nrrd;

import io.voxray.io.OpenOptions;
import io.voxray.io.spi.Candidate;
import io.voxray.io.spi.Probe;
import io.voxray.io.spi.VolumeFormat;
import java.io.IOException;
import java.util.List;

/** NRRD: .nrrd, or .nhdr with its data beside it. */
public final class NrrdFormat implements VolumeFormat {
  @Override
  public String name() {
    return "NRRD";
  }

  @Override
  public Claim claim(Probe probe) {
    if (probe.hasAt(0, "NRRD")) {
      return Claim.BY_CONTENT;
    }
    return !probe.isFolder() && probe.endsWith(".nrrd", ".nhdr") ? Claim.BY_NAME : Claim.NONE;
  }

  @Override
  public List<Candidate> volumes(Probe probe, OpenOptions options) throws IOException {
    return List.of(Candidate.only(NrrdReader.open(probe.path())));
  }
}
