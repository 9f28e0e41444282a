package io.voxray.io.formats.metaimage;

import static io.voxray.io.support.FileErrors.quote;

import io.voxray.Grid;
import io.voxray.Hints;
import io.voxray.Limits;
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
import io.voxray.io.packed.TextEncoding;
import io.voxray.io.packed.ZlibEncoding;
import io.voxray.io.spi.Contents;
import io.voxray.io.support.Rescale;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Turns a MetaImage header into contents: which files hold the voxels, and in what form. */
final class MetaImageReader {
  private final Path file;
  private final MetaImageHeader header;
  private final boolean text;
  private final boolean compressed;
  private final long headerSize;
  private final PackedVolume volume;
  private final Encoding zlib = new ZlibEncoding();
  private final Encoding gzip = new GzipEncoding();
  private final Encoding plain;

  MetaImageReader(Path file) throws IOException {
    this.file = file;
    header = new MetaImageHeader(file);
    String object = header.text("ObjectType").orElse("Image");
    if (!object.equalsIgnoreCase("Image")) {
      throw new IOException("holds a " + quote(object) + " object, not an image");
    }
    text = !header.flag(true, "BinaryData");
    compressed = !text && header.flag(false, "CompressedData");
    headerSize = header.whole("HeaderSize", 0, Encoding.AT_END, 1L << 50);
    Grid grid = MetaImageGeometry.grid(header);
    int[] sizes = header.sizes();
    Layout layout =
        Layout.EMPTY
            .then(
                Role.CHANNEL,
                (int) header.whole("ElementNumberOfChannels", 1, 1, Limits.VOLUME_SIDE))
            .then(grid)
            .then(Role.TIME, sizes.length > 3 ? sizes[3] : 1);
    volume = new PackedVolume(grid, layout, packing());
    plain = text ? new TextEncoding(volume.packing().sample()) : new RawEncoding();
  }

  Contents contents() throws IOException {
    Hints hints =
        Hints.NONE.withAnatomical(MetaImageGeometry.isAnatomical(header)).withModality(modality());
    return volume
        .contents(bytes())
        .withHints(channel -> hints)
        .withRgb(volume.looksLikeRgb())
        .withWarnings(MetaImageGeometry.warnings(header));
  }

  private Packing packing() throws IOException {
    Sample sample = sample(header.required("ElementType"));
    boolean big = header.flag(false, "BinaryDataByteOrderMSB", "ElementByteOrderMSB");
    Packing stored =
        text
            ? TextEncoding.packing(sample)
            : new Packing(sample, big ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    double slope = header.reals(new double[] {1}, "ElementToIntensityFunctionSlope")[0];
    double intercept = header.reals(new double[] {0}, "ElementToIntensityFunctionOffset")[0];
    return stored.withRescale(new Rescale(slope, intercept));
  }

  private static Sample sample(String name) throws IOException {
    return switch (name.toUpperCase(Locale.ROOT).replaceFirst("_ARRAY$", "")) {
      case "MET_UCHAR" -> Sample.UINT8;
      case "MET_CHAR" -> Sample.INT8;
      case "MET_USHORT" -> Sample.UINT16;
      case "MET_SHORT" -> Sample.INT16;
      case "MET_UINT", "MET_ULONG" -> Sample.UINT32;
      case "MET_INT", "MET_LONG" -> Sample.INT32;
      case "MET_ULONG_LONG" -> Sample.UINT64;
      case "MET_LONG_LONG" -> Sample.INT64;
      case "MET_FLOAT" -> Sample.FLOAT32;
      case "MET_DOUBLE" -> Sample.FLOAT64;
      default -> throw new IOException("the ElementType " + quote(name) + " is not supported");
    };
  }

  private Modality modality() {
    return switch (header.text("Modality").orElse("")) {
      case "MET_MOD_CT" -> Modality.CT;
      case "MET_MOD_MR" -> Modality.MR;
      case "MET_MOD_NM" -> Modality.PET;
      default -> Modality.UNKNOWN;
    };
  }

  private Bytes bytes() throws IOException {
    String name = header.required(MetaImageHeader.DATA_FILE);
    if (name.equalsIgnoreCase("LOCAL")) {
      // HeaderSize counts from the start of the file.
      return locate(headerSize > 0 ? new FileTail(file, 0) : header.rest(), volume.bytes());
    }
    List<String> names =
        name.matches("LIST(\\s+\\d+D?)?") ? header.listedFiles() : DataFiles.numbered(name);
    return DataFiles.locate(file, names, volume, this::locate);
  }

  private Bytes locate(FileTail data, long bytes) throws IOException {
    if (!compressed) {
      return plain.locate(data, headerSize, bytes);
    }
    FileTail stream = data.afterBytes(Math.max(headerSize, 0));
    long claimed = bytes < volume.bytes() ? 0 : header.whole("CompressedDataSize", 0, 0, 1L << 50);
    if (claimed > stream.size()) {
      throw new IOException(
          "is truncated: the header needs %s compressed bytes, and there are %s"
              .formatted(claimed, stream.size()));
    }
    return (stream.startsWith(GzipEncoding.MAGIC) ? gzip : zlib).locate(stream, 0, bytes);
  }
}
