package io.voxray.cli;

import io.voxray.Grid;
import io.voxray.LengthUnit;
import io.voxray.VoxelType;
import io.voxray.io.RawLayout;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the value of {@code --raw}. */
final class RawLayoutParser implements ITypeConverter<RawLayout> {
  static final String FORM = "WxHxD,TYPE[,big][,offset=N][,spacing=XxYxZ]";

  @Override
  public RawLayout convert(String text) {
    List<String> parts = List.of(text.toLowerCase(Locale.ROOT).split(",", -1));
    try {
      return layout(parts);
    } catch (NumberFormatException e) {
      throw new TypeConversionException("'" + text + "' is not of the form " + FORM);
    } catch (IllegalArgumentException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }

  private static RawLayout layout(List<String> parts) {
    int[] size = Arrays.stream(three(parts.get(0))).mapToInt(Integer::parseInt).toArray();
    Grid grid = Grid.of(size[0], size[1], size[2]).withUnit(LengthUnit.UNKNOWN);
    VoxelType type = type(parts.size() > 1 ? parts.get(1) : "");
    ByteOrder order = ByteOrder.LITTLE_ENDIAN;
    long offset = 0;
    for (String part : parts.subList(2, parts.size())) {
      String value = part.substring(part.indexOf('=') + 1);
      if (part.equals("big") || part.equals("little")) {
        order = part.equals("big") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
      } else if (part.startsWith("offset=")) {
        offset = Long.parseLong(value);
      } else if (part.startsWith("spacing=")) {
        double[] steps = Arrays.stream(three(value)).mapToDouble(Double::parseDouble).toArray();
        grid = grid.withSpacing(steps[0], steps[1], steps[2]);
      } else {
        throw new NumberFormatException();
      }
    }
    return new RawLayout(grid, type, order, offset);
  }

  private static String[] three(String text) {
    String[] numbers = text.split("x", -1);
    if (numbers.length != 3) {
      throw new NumberFormatException();
    }
    return numbers;
  }

  private static VoxelType type(String name) {
    List<String> names =
        Arrays.stream(VoxelType.values())
            .map(type -> type.name().toLowerCase(Locale.ROOT))
            .toList();
    if (!names.contains(name)) {
      throw new IllegalArgumentException("the type must be one of " + String.join(", ", names));
    }
    return VoxelType.valueOf(name.toUpperCase(Locale.ROOT));
  }
}
