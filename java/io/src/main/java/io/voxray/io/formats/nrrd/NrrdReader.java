package io.voxray.io.formats.nrrd;

import static io.voxray.io.support.FileErrors.quote;

import io.voxray.Grid;
import io.voxray.Limits;
import io.voxray.VoxelSource;
import io.voxray.VoxelType;
import io.voxray.io.packed.Encoding;
import io.voxray.io.packed.FileTail;
import io.voxray.io.packed.FileVoxels;
import io.voxray.io.packed.GzipEncoding;
import io.voxray.io.packed.LongsAsDoubles;
import io.voxray.io.packed.Payload;
import io.voxray.io.packed.RawEncoding;
import io.voxray.io.packed.TextEncoding;
import io.voxray.io.support.FileErrors;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a NRRD header into a source: which files hold the voxels, and in what form. */
final class NrrdReader {
  private static final Pattern NUMBERED_FILES =
      Pattern.compile(
          "([^%]*%(?:0?[1-9]\\d?)?d[^%\\s]*)\\s+(-?\\d{1,9})\\s+(-?\\d{1,9})\\s+(-?\\d{1,9})(?:\\s+\\d+)?");
  private static final Pattern LONG_TYPE =
      Pattern.compile("(u|unsigned |signed )?(long ?long( int)?|int64(_t)?)");

  private NrrdReader() {}

  static VoxelSource open(Path file) throws IOException {
    FileErrors.sizeOfRegular(file);
    NrrdHeader header = NrrdHeader.read(file);
    Grid grid = NrrdGeometry.grid(header);
    String typeName = header.word("type");
    boolean longs = LONG_TYPE.matcher(typeName).matches();
    VoxelType type = longs ? VoxelType.FLOAT64 : type(typeName);
    Encoding encoding = encoding(header.word("encoding"), type);
    boolean text = encoding instanceof TextEncoding;
    ByteOrder order = text || type.bytes() == 1 ? TextEncoding.ORDER : order(header.word("endian"));
    List<Payload> payloads = payloads(file, header, encoding, grid, type);
    VoxelSource voxels = new FileVoxels(grid, type, order, encoding, payloads);
    return longs && !text ? new LongsAsDoubles(voxels, typeName.startsWith("u")) : voxels;
  }

  private static VoxelType type(String name) throws IOException {
    return switch (name.replaceFirst("_t$", "")) {
      case "uchar", "unsigned char", "uint8" -> VoxelType.UINT8;
      case "signed char", "int8" -> VoxelType.INT8;
      case "ushort", "unsigned short", "unsigned short int", "uint16" -> VoxelType.UINT16;
      case "short", "short int", "signed short", "signed short int", "int16" -> VoxelType.INT16;
      case "uint", "unsigned int", "uint32" -> VoxelType.UINT32;
      case "int", "signed int", "int32" -> VoxelType.INT32;
      case "float" -> VoxelType.FLOAT32;
      case "double" -> VoxelType.FLOAT64;
      default -> throw new IOException("the type " + quote(name) + " is not a NRRD scalar type");
    };
  }

  private static Encoding encoding(String name, VoxelType type) throws IOException {
    return switch (name) {
      case "raw" -> new RawEncoding();
      case "gzip", "gz" -> new GzipEncoding();
      case "ascii", "text", "txt" -> new TextEncoding(type);
      default ->
          throw new IOException(
              "the encoding " + quote(name) + " is not supported; save it as gzip, raw or ascii");
    };
  }

  private static ByteOrder order(String name) throws IOException {
    return switch (name) {
      case "little" -> ByteOrder.LITTLE_ENDIAN;
      case "big" -> ByteOrder.BIG_ENDIAN;
      default -> throw new IOException("\"endian\" must be little or big, not " + quote(name));
    };
  }

  private static List<Payload> payloads(
      Path file, NrrdHeader header, Encoding encoding, Grid grid, VoxelType type)
      throws IOException {
    long bytes = grid.region().voxelCount() * type.bytes();
    long lines = skip(header, "line skip", 0);
    long skip = skip(header, "byte skip", Encoding.AT_END);
    if (header.text("data file").isEmpty()) {
      FileTail rest = new FileTail(file, header.length());
      return List.of(encoding.locate(rest.afterLines(lines), skip, bytes));
    }
    List<String> names = dataFiles(header);
    if (names.isEmpty() || grid.depth() % names.size() != 0) {
      throw new IOException(
          "%s data files cannot hold equal shares of %s slices"
              .formatted(names.size(), grid.depth()));
    }
    List<Payload> payloads = new ArrayList<>();
    for (String name : names) {
      FileTail data = new FileTail(file.resolveSibling(name), 0);
      try {
        FileErrors.sizeOfRegular(data.file());
        payloads.add(encoding.locate(data.afterLines(lines), skip, bytes / names.size()));
      } catch (IOException e) {
        throw new IOException("data file " + data.file() + ": " + FileErrors.reason(e), e);
      }
    }
    return payloads;
  }

  private static long skip(NrrdHeader header, String field, long least) throws IOException {
    return NrrdHeader.integer(field, header.text(field).orElse("0"), least, 1L << 50);
  }

  private static List<String> dataFiles(NrrdHeader header) throws IOException {
    if (header.listsFiles()) {
      return header.listedFiles();
    }
    String name = header.text("data file").orElseThrow();
    Matcher numbered = NUMBERED_FILES.matcher(name);
    if (!numbered.matches()) {
      return List.of(name);
    }
    long first = Long.parseLong(numbered.group(2));
    long span = Long.parseLong(numbered.group(3)) - first;
    long step = Long.parseLong(numbered.group(4));
    if (step == 0 || span * step < 0 || span / step >= Limits.VOLUME_SIDE) {
      throw new IOException(
          "%s must number from 1 to %s data files".formatted(quote(name), Limits.VOLUME_SIDE));
    }
    List<String> names = new ArrayList<>();
    for (long n = 0; n <= span / step; n++) {
      names.add(String.format(Locale.ROOT, numbered.group(1), first + n * step));
    }
    return names;
  }
}
