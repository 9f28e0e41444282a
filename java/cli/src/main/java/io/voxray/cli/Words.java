package io.voxray.cli;

import io.voxray.Mode;
import io.voxray.io.Window;
import java.util.Arrays;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Converts the values of options. */
final class Words {
  private Words() {}

  static double number(String text) {
    try {
      double number = Double.parseDouble(text);
      if (Double.isFinite(number)) {
        return number;
      }
    } catch (NumberFormatException e) {
      throw new TypeConversionException("'" + text + "' is not a number");
    }
    throw new TypeConversionException("'" + text + "' is not a finite number");
  }

  /** Takes a mode in any case, with or without a hyphen or an underscore between its words. */
  static final class ModeParser implements ITypeConverter<Mode> {
    @Override
    public Mode convert(String text) {
      return Arrays.stream(Mode.values())
          .filter(
              mode -> mode.name().replace("_", "").equalsIgnoreCase(text.replaceAll("[-_]", "")))
          .findFirst()
          .orElseThrow(
              () -> new TypeConversionException("'" + text + "' is not " + LookOptions.MODES));
    }
  }

  static final class WindowParser implements ITypeConverter<Window> {
    @Override
    public Window convert(String text) {
      String[] parts = text.split(",", -1);
      if (parts.length != 2) {
        throw new TypeConversionException("'" + text + "' is not LEVEL,WIDTH, such as 40,400");
      }
      try {
        return new Window(number(parts[0]), number(parts[1]));
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(e.getMessage());
      }
    }
  }
}
