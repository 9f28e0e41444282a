package io.voxray.io.formats.mrc;

import io.voxray.Grid;
import io.voxray.Hints;
import io.voxray.Modality;
import io.voxray.io.OpenOptions;
import io.voxray.io.packed.Bytes;
import io.voxray.io.packed.Encoding;
import io.voxray.io.packed.FileTail;
import io.voxray.io.packed.Layout;
import io.voxray.io.packed.Layout.Role;
import io.voxray.io.packed.PackedVolume;
import io.voxray.io.packed.Packing;
import io.voxray.io.packed.Sample;
import io.voxray.io.spi.Candidate;
import io.voxray.io.spi.Contents;
import io.voxray.io.spi.Probe;
import io.voxray.io.spi.VolumeFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** MRC and CCP4 maps, tomograms and stacks. */
public final class MrcFormat implements VolumeFormat {
  private static final Pattern NAME =
      Pattern.compile("(?is).*\\.(mrcs?|map|ccp4|rec|st|(pre)?ali)(\\.gz|\\.bz2)?");
  private static final int RGB = 16;
  private static final int FOUR_BITS = 101;

  @Override
  public String name() {
    return "MRC";
  }

  @Override
  public Claim claim(Probe probe) {
    if (probe.isFolder()) {
      return Claim.NONE;
    } else if (hasMagic(probe.path())) {
      return Claim.BY_CONTENT;
    }
    return NAME.matcher(probe.path().toString()).matches() ? Claim.BY_NAME : Claim.NONE;
  }

  private static boolean hasMagic(Path file) {
    try {
      MrcHeader header = new MrcHeader(file);
      return header.hasMagic() && header.isPlausible();
    } catch (IOException notMrc) {
      return false;
    }
  }

  @Override
  public List<Candidate> volumes(Probe probe, OpenOptions options) throws IOException {
    MrcHeader header = new MrcHeader(probe.path());
    if (header.isPriism()) {
      throw new IOException("is a DeltaVision or Priism file; convert it to OME-TIFF");
    } else if (!header.hasMagic() && !header.isPlausible()) {
      throw new IOException("does not start with an MRC header");
    }
    boolean rgb = header.mode() == RGB;
    Hints hints = rgb ? Hints.NONE : Hints.NONE.withModality(Modality.ELECTRON_DENSITY);
    Contents contents = contents(probe.path(), header).withRgb(rgb).withHints(channel -> hints);
    if (header.isImageStack() || probe.endsWith(".mrcs", ".st", "ali")) {
      contents = contents.withWarnings(List.of("it is a stack of 2D images, shown as slices"));
    }
    return List.of(Candidate.only(contents));
  }

  private static Contents contents(Path file, MrcHeader header) throws IOException {
    Grid grid = MrcGeometry.grid(header);
    int perByte = header.mode() == FOUR_BITS ? 2 : 1;
    // Each row starts on a whole byte.
    int row = (grid.width() + perByte - 1) / perByte * perByte;
    Layout layout =
        Layout.EMPTY
            .then(Role.CHANNEL, header.mode() == RGB ? 3 : 1)
            .then(Role.SPACE, row)
            .then(Role.SPACE, grid.height())
            .then(Role.SPACE, grid.depth())
            .then(Role.TIME, header.size(2) / grid.depth());
    PackedVolume volume =
        new PackedVolume(grid, layout, new Packing(sample(header), header.order()));
    Bytes bytes =
        Encoding.ofWhole(file)
            .locate(new FileTail(file, 0), header.voxelOffset(), volume.bytes() / perByte);
    return volume.contents(perByte > 1 ? new Nibbles(bytes) : bytes);
  }

  private static Sample sample(MrcHeader header) throws IOException {
    return switch (header.mode()) {
      case 0 -> header.hasSignedBytes() ? Sample.INT8 : Sample.UINT8;
      case 1 -> Sample.INT16;
      case 2 -> Sample.FLOAT32;
      case 6 -> Sample.UINT16;
      case 12 -> Sample.FLOAT16;
      case RGB, FOUR_BITS -> Sample.UINT8;
      case 3, 4 -> throw new IOException("holds a Fourier transform, not a map");
      default -> throw new IOException("the mode " + header.mode() + " is not supported");
    };
  }
}
