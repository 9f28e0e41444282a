package io.voxray.io.formats.metaimage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.voxray.io.OpenOptions;
import io.voxray.io.spi.Candidate;
import io.voxray.io.spi.Probe;
import io.voxray.io.spi.VolumeFormat;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/** ITK's MetaImage: .mha, or .mhd with its data beside it. */
public final class MetaImageFormat implements VolumeFormat {
  private static final Pattern FIRST_FIELD = Pattern.compile("(ObjectType|NDims) *=");

  @Override
  public String name() {
    return "MetaImage";
  }

  @Override
  public Claim claim(Probe probe) {
    if (FIRST_FIELD.matcher(ISO_8859_1.decode(probe.head())).lookingAt()) {
      return Claim.BY_CONTENT;
    }
    return !probe.isFolder() && probe.endsWith(".mha", ".mhd") ? Claim.BY_NAME : Claim.NONE;
  }

  @Override
  public List<Candidate> volumes(Probe probe, OpenOptions options) throws IOException {
    return List.of(Candidate.only(new MetaImageReader(probe.path()).contents()));
  }
}
