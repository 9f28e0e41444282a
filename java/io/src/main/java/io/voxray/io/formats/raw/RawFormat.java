package io.voxray.io.formats.raw;

import io.voxray.Grid;
import io.voxray.io.OpenOptions;
import io.voxray.io.RawLayout;
import io.voxray.io.packed.DataFiles;
import io.voxray.io.packed.FileTail;
import io.voxray.io.packed.Layout;
import io.voxray.io.packed.PackedVolume;
import io.voxray.io.packed.Packing;
import io.voxray.io.packed.RawEncoding;
import io.voxray.io.packed.Sample;
import io.voxray.io.spi.Candidate;
import io.voxray.io.spi.Contents;
import io.voxray.io.spi.Probe;
import io.voxray.io.spi.VolumeFormat;
import io.voxray.io.support.FileErrors;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Files with no header. The user gives the layout, or the name does. */
public final class RawFormat implements VolumeFormat {
  private static final String ADVICE =
      "give its layout with --raw WxHxD,TYPE[,big][,offset=N][,spacing=XxYxZ],"
          + " or in Java with OpenOptions.withRaw";

  @Override
  public String name() {
    return "raw";
  }

  @Override
  public Claim claim(Probe probe) {
    if (!probe.head().hasRemaining()) {
      return Claim.NONE;
    }
    return RawName.givesLayout(probe.path())
        ? Claim.BY_NAME
        : probe.endsWith(".raw", ".zraw", ".raw.gz", ".bin", ".dat", ".vol")
            ? Claim.LAST_RESORT
            : Claim.NONE;
  }

  @Override
  public List<Candidate> volumes(Probe probe, OpenOptions options) throws IOException {
    Path file = probe.path();
    if (options.raw().isPresent()) {
      return List.of(Candidate.only(open(file, options.raw().get(), "the layout", "")));
    }
    if (!RawName.givesLayout(file)) {
      throw new IOException("has no header to give its size and type; " + advice(file));
    }
    RawLayout layout = RawName.layout(file);
    String order = layout.order() == ByteOrder.BIG_ENDIAN ? ", big endian" : ", little endian";
    String warning =
        "took the layout from the name (%s%s), with cubes for voxels"
            .formatted(describe(layout), layout.type().bytes() > 1 ? order : "");
    Contents contents = open(file, layout, "the layout in its name", "; " + advice(file));
    return List.of(Candidate.only(contents.withWarnings(List.of(warning))));
  }

  private static Contents open(Path file, RawLayout layout, String source, String advice)
      throws IOException {
    Packing packing = new Packing(Sample.of(layout.type()), layout.order());
    PackedVolume volume =
        new PackedVolume(layout.grid(), Layout.EMPTY.then(layout.grid()), packing);
    long held = FileErrors.sizeOfRegular(file);
    if (held - layout.offset() != volume.bytes()) {
      String after = layout.offset() == 0 ? "" : " after an offset of " + layout.offset();
      throw new IOException(
          "has %s bytes, but %s (%s) takes %s%s%s"
              .formatted(held, source, describe(layout), volume.bytes(), after, advice));
    }
    FileTail data = new FileTail(file, layout.offset());
    return volume.contents(new RawEncoding().locate(data, 0, volume.bytes()));
  }

  private static String describe(RawLayout layout) {
    Grid grid = layout.grid();
    String type = layout.type().name().toLowerCase(Locale.ROOT);
    return "%sx%sx%s, %s".formatted(grid.width(), grid.height(), grid.depth(), type);
  }

  /** People often pick the data file of a pair. */
  private static String advice(Path file) throws IOException {
    String stem = String.valueOf(file.getFileName()).replaceFirst("(?i)\\.[^.]*(\\.gz)?$", "");
    for (String ending : List.of(".mhd", ".nhdr")) {
      Path header = DataFiles.beside(file, stem + ending);
      if (Files.exists(header)) {
        return "open " + header.getFileName() + " instead, or " + ADVICE;
      }
    }
    return ADVICE;
  }
}
