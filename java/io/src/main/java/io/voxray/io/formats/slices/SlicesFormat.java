package io.voxray.io.formats.slices;

import io.voxray.io.OpenOptions;
import io.voxray.io.spi.Candidate;
import io.voxray.io.spi.Probe;
import io.voxray.io.spi.VolumeFormat;
import java.io.IOException;
import java.util.List;

/** 2D images. */
public final class SlicesFormat implements VolumeFormat {
  @Override
  public String name() {
    return "2D images";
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
