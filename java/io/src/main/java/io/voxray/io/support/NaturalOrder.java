package io.voxray.io.support;

import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Orders names as people count. */
public final class NaturalOrder {
  /** Puts img2 before img10. Case and leading zeros only break ties. */
  public static final Comparator<String> NAMES =
      Comparator.comparing(NaturalOrder::key).thenComparing(Comparator.naturalOrder());

  private static final Pattern NUMBER = Pattern.compile("0*(\\d+)");

  private NaturalOrder() {}

  /** Puts each number's length before it, so that the order of text is that of numbers. */
  private static String key(String name) {
    return NUMBER
        .matcher(name.toLowerCase(Locale.ROOT))
        .replaceAll(n -> Matcher.quoteReplacement("0" + (char) n.group(1).length() + n.group(1)));
  }
}
