package io.voxray.io.formats.tiff;

import io.voxray.io.OpenOptions;
import io.voxray.io.spi.Candidate;
import io.voxray.io.spi.Probe;
import io.voxray.io.spi.VolumeFormat;
import java.io.IOException;
import java.util.List;

/** TIFF. */
public final class TiffFormat implements VolumeFormat {
  @Override
  public String name() {
    return "TIFF";
  }

  @Override
  public Claim claim(Probe probe) {
    return Claim.NONE;
  }

  @Override
  public List<Candidate> volumes(Probe probe, OpenOptions options) throws IOException {
    throw new IOException("is in a format that cannot be read yet");
  }
}
