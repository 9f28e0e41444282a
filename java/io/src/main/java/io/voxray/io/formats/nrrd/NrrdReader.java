package io.voxray.io.formats.nrrd;

import static io.voxray.io.support.FileErrors.quote;

import io.voxray.Grid;
import io.voxray.io.packed.Bytes;
import io.voxray.io.packed.Bzip2Encoding;
import io.voxray.io.packed.DataFiles;
import io.voxray.io.packed.Encoding;
import io.voxray.io.packed.GzipEncoding;
import io.voxray.io.packed.HexEncoding;
import io.voxray.io.packed.PackedVolume;
import io.voxray.io.packed.Packing;
import io.voxray.io.packed.RawEncoding;
import io.voxray.io.packed.Sample;
import io.voxray.io.packed.TextEncoding;
import io.voxray.io.spi.Contents;
import io.voxray.io.support.Numbers;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Turns a NRRD header into contents: which files hold the voxels, and in what form. */
final class NrrdReader {
  private static final Pattern LONG_TYPE =
      Pattern.compile("(u|unsigned |signed )?(long ?long( int)?|int64(_t)?)");

  private NrrdReader() {}

  static Contents open(Path file) throws IOException {
    NrrdHeader header = new NrrdHeader(file);
    NrrdAxes axes = new NrrdAxes(header);
    NrrdGeometry geometry = new NrrdGeometry(header, axes.spatial());
    Grid grid = geometry.grid();
    Sample sample = sample(header.word("type"));
    Encoding encoding = encoding(header.word("encoding"), sample);
    Packing packing =
        encoding instanceof TextEncoding
            ? TextEncoding.packing(sample)
            : new Packing(sample, order(sample.bytes() == 1 ? "little" : header.word("endian")));
    PackedVolume volume = new PackedVolume(grid, axes.layout(), packing);
    Contents contents = volume.contents(bytes(file, header, encoding, volume));
    boolean anatomical = geometry.isAnatomical();
    boolean rgb =
        header
            .value(NrrdHints.RGB_KEY)
            .map(Boolean::parseBoolean)
            .orElse(axes.declaresColor() || (axes.hasVectors() && volume.looksLikeRgb()));
    return contents
        .withHints(channel -> NrrdHints.read(header, channel).withAnatomical(anatomical))
        .withRgb(rgb && contents.channels() >= 3)
        .withWarnings(axes.warnings());
  }

  private static Sample sample(String name) throws IOException {
    if (LONG_TYPE.matcher(name).matches()) {
      return name.startsWith("u") ? Sample.UINT64 : Sample.INT64;
    }
    return switch (name.replaceFirst("_t$", "")) {
      case "uchar", "unsigned char", "uint8" -> Sample.UINT8;
      case "signed char", "int8" -> Sample.INT8;
      case "ushort", "unsigned short", "unsigned short int", "uint16" -> Sample.UINT16;
      case "short", "short int", "signed short", "signed short int", "int16" -> Sample.INT16;
      case "uint", "unsigned int", "uint32" -> Sample.UINT32;
      case "int", "signed int", "int32" -> Sample.INT32;
      case "float" -> Sample.FLOAT32;
      case "double" -> Sample.FLOAT64;
      default -> throw new IOException("the type " + quote(name) + " is not a NRRD scalar type");
    };
  }

  private static Encoding encoding(String name, Sample sample) throws IOException {
    return switch (name) {
      case "raw" -> new RawEncoding();
      case "gzip", "gz" -> new GzipEncoding();
      case "bzip2", "bz2" -> new Bzip2Encoding();
      case "hex" -> new HexEncoding();
      case "ascii", "text", "txt" -> new TextEncoding(sample);
      default -> throw new IOException("the encoding " + quote(name) + " is not supported");
    };
  }

  private static ByteOrder order(String name) throws IOException {
    return switch (name) {
      case "little" -> ByteOrder.LITTLE_ENDIAN;
      case "big" -> ByteOrder.BIG_ENDIAN;
      default -> throw new IOException("\"endian\" must be little or big, not " + quote(name));
    };
  }

  private static Bytes bytes(Path file, NrrdHeader header, Encoding encoding, PackedVolume volume)
      throws IOException {
    long lines = skip(header, "line skip", 0);
    long skip = skip(header, "byte skip", Encoding.AT_END);
    DataFiles.Locator locator =
        (data, bytes) -> encoding.locate(data.afterLines(lines), skip, bytes);
    Optional<String> name = header.text("data file");
    if (name.isEmpty()) {
      return locator.locate(header.rest(), volume.bytes());
    }
    List<String> names =
        header.listsFiles() ? header.listedFiles() : DataFiles.numbered(name.get());
    return DataFiles.locate(file, names, volume, locator);
  }

  private static long skip(NrrdHeader header, String field, long least) throws IOException {
    return Numbers.whole(field, header.text(field).orElse("0"), least, 1L << 50);
  }
}
