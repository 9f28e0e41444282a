package io.voxray.io.formats.nifti;

import io.voxray.Hints;
import io.voxray.Modality;
import io.voxray.io.packed.Bytes;
import io.voxray.io.packed.DataFiles;
import io.voxray.io.packed.Encoding;
import io.voxray.io.packed.FileTail;
import io.voxray.io.packed.GzipEncoding;
import io.voxray.io.packed.Layout;
import io.voxray.io.packed.Layout.Role;
import io.voxray.io.packed.PackedVolume;
import io.voxray.io.packed.Packing;
import io.voxray.io.packed.RawEncoding;
import io.voxray.io.packed.Sample;
import io.voxray.io.spi.Contents;
import io.voxray.io.support.Rescale;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Turns a NIfTI or Analyze header into contents. */
final class NiftiReader {
  private static final int RGB24 = 128;
  private static final int RGBA32 = 2304;
  private static final Set<Integer> LABEL_INTENTS = Set.of(1002, 1003);
  private static final Set<Integer> COLOR_INTENTS = Set.of(2003, 2004);
  private static final int CIFTI_INTENTS = 30;

  private final NiftiHeader header;
  private final NiftiGeometry geometry;
  private final int colors;
  private final PackedVolume volume;

  NiftiReader(NiftiHeader header) throws IOException {
    if (header.intent() / 100 == CIFTI_INTENTS) {
      throw new IOException("is a CIFTI matrix, not a volume");
    }
    this.header = header;
    geometry = new NiftiGeometry(header);
    colors = header.datatype() == RGB24 ? 3 : header.datatype() == RGBA32 ? 4 : 1;
    Layout layout =
        Layout.EMPTY
            .then(Role.CHANNEL, colors)
            .then(geometry.grid())
            .then(Role.TIME, header.size(4))
            .then(Role.CHANNEL, header.size(5))
            .then(Role.CHANNEL, header.size(6))
            .then(Role.CHANNEL, header.size(7));
    Rescale rescale = colors > 1 ? Rescale.NONE : header.rescale();
    volume =
        new PackedVolume(geometry.grid(), layout, new Packing(sample(), header.order(), rescale));
  }

  private Sample sample() throws IOException {
    return switch (header.datatype()) {
      case 2, RGB24, RGBA32 -> Sample.UINT8;
      case 4 -> Sample.INT16;
      case 8 -> Sample.INT32;
      case 16 -> Sample.FLOAT32;
      case 64 -> Sample.FLOAT64;
      case 256 -> Sample.INT8;
      case 512 -> Sample.UINT16;
      case 768 -> Sample.UINT32;
      case 1024 -> Sample.INT64;
      case 1280 -> Sample.UINT64;
      case 32, 1792, 2048 -> throw new IOException("holds complex numbers; save their magnitude");
      default -> throw new IOException("the datatype " + header.datatype() + " is not supported");
    };
  }

  /** Reads voxels that follow their header. */
  Contents single(Path file) throws IOException {
    FileTail data = new FileTail(file, 0);
    return contents(Encoding.ofWhole(file).locate(data, header.voxelOffset(), volume.bytes()));
  }

  /** Reads the image of a pair. Voxels can look like any magic, so its name gives its encoding. */
  Contents pair(Path headerFile, Path image) throws IOException {
    String name = image.toAbsolutePath().toString();
    boolean gzip = name.toLowerCase(Locale.ROOT).endsWith(".gz");
    Encoding encoding = gzip ? new GzipEncoding() : new RawEncoding();
    long skip = header.voxelOffset();
    return contents(
        DataFiles.locate(
            headerFile,
            List.of(name),
            volume,
            (data, bytes) -> encoding.locate(data, skip, bytes)));
  }

  private Contents contents(Bytes bytes) {
    Hints hints =
        Hints.NONE
            .withAnatomical(geometry.isAnatomical())
            .withModality(
                LABEL_INTENTS.contains(header.intent()) ? Modality.LABELS : Modality.UNKNOWN)
            .withWindow(header.displayMin(), header.displayMax());
    Contents contents = volume.contents(bytes).withWarnings(geometry.warnings());
    if (colors > 1 && header.isAnalyze()) {
      contents = contents.withWarnings(List.of("took its colours as interleaved, not as planes"));
    }
    boolean colorVectors = COLOR_INTENTS.contains(header.intent()) && contents.channels() >= 3;
    return contents.withHints(channel -> hints).withRgb(colors > 1 || colorVectors);
  }
}
