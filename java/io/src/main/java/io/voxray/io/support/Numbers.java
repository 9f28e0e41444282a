package io.voxray.io.support;

import static io.voxray.io.support.FileErrors.quote;

import java.io.IOException;
import java.util.Locale;

/** Numbers as text headers write them. */
public final class Numbers {
  private Numbers() {}

  public static long whole(String field, String text, long least, long most) throws IOException {
    if (text.matches("[-+]?\\d{1,18}")) {
      long value = Long.parseLong(text);
      if (value >= least && value <= most) {
        return value;
      }
    }
    throw new IOException(
        "\"%s\" takes whole numbers from %s to %s, not %s"
            .formatted(field, least, most, quote(text)));
  }

  /** Parses a number as C does, which spells NaN and infinity its own way. */
  public static double real(String field, String text) throws IOException {
    try {
      return switch (text.strip().toLowerCase(Locale.ROOT)) {
        case "nan", "-nan" -> Double.NaN;
        case "inf", "+inf" -> Double.POSITIVE_INFINITY;
        case "-inf" -> Double.NEGATIVE_INFINITY;
        default -> Double.parseDouble(text);
      };
    } catch (NumberFormatException e) {
      throw new IOException("%s in \"%s\" is not a number".formatted(quote(text), field), e);
    }
  }
}
