package io.voxray.io.formats.raw;

import io.voxray.Grid;
import io.voxray.LengthUnit;
import io.voxray.VoxelType;
import io.voxray.io.RawLayout;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads a layout from a name such as {@code skull_256x256x128_uint8.raw}. */
final class RawName {
  /** A spacing such as 0.5x1x1 is not taken for a size. */
  private static final Pattern SIZE =
      Pattern.compile("(?<!\\d|\\d[.x])(\\d{1,6})x(\\d{1,6})x(\\d{1,6})(?![.x]?\\d)");

  private static final Pattern TYPE =
      Pattern.compile(
          "(?<![a-z])(u?int(?:8|16|32)|float(?:32|64)?|double|uchar|u?short)(?:[lb]e)?(?![a-z\\d])");
  private static final Pattern BIG_ENDIAN =
      Pattern.compile("(?:[^a-z]|short|float|double)(be|msb|big.?endian)[^a-z]");

  private RawName() {}

  static boolean givesLayout(Path file) {
    return SIZE.matcher(name(file)).find() && TYPE.matcher(name(file)).find();
  }

  static RawLayout layout(Path file) {
    String name = name(file);
    Grid grid =
        SIZE.matcher(name)
            .results()
            .map(size -> Grid.of(side(size, 1), side(size, 2), side(size, 3)))
            .max(Comparator.comparingLong(found -> found.region().voxelCount()))
            .orElseThrow();
    VoxelType type = type(TYPE.matcher(name).results().findFirst().orElseThrow().group(1));
    ByteOrder order =
        BIG_ENDIAN.matcher(name).find() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    return new RawLayout(grid.withUnit(LengthUnit.UNKNOWN), type, order, 0);
  }

  private static int side(MatchResult size, int group) {
    return Integer.parseInt(size.group(group));
  }

  private static VoxelType type(String word) {
    return switch (word) {
      case "uchar" -> VoxelType.UINT8;
      case "ushort" -> VoxelType.UINT16;
      case "short" -> VoxelType.INT16;
      case "float" -> VoxelType.FLOAT32;
      case "double" -> VoxelType.FLOAT64;
      default -> VoxelType.valueOf(word.toUpperCase(Locale.ROOT));
    };
  }

  private static String name(Path file) {
    return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
  }
}
