package io.voxray.io.formats.slices;

import io.voxray.io.formats.tiff.NumberedName;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds signs and decimal points in names. One name cannot tell them from separators, so all that
 * are alike are judged together.
 */
final class Numbering {
  private static final Pattern NUMERAL = Pattern.compile("([-+]?)(\\d+(?:\\.\\d+)*)");
  private static final Pattern BEFORE_SIGN = Pattern.compile("[_=]$");

  /** The share of its range that a counter fills, even with some files missing. */
  private static final double DENSE = 0.75;

  private record Numeral(String sign, List<String> parts) {
    String fraction() {
      return parts.size() == 2 ? parts.get(1) : "";
    }

    boolean isBelowOne() {
      return parts.get(0).matches("0+");
    }

    boolean isZero() {
      return String.join("", parts).matches("0+");
    }
  }

  private record Reading(boolean signed, boolean decimal) {}

  private Numbering() {}

  /** Returns the names in the same order, with each signed or decimal counter as one number. */
  static List<NumberedName> read(List<NumberedName> names) {
    Map<List<String>, List<Reading>> readings =
        names.stream()
            .collect(
                Collectors.groupingBy(
                    Numbering::texts,
                    Collectors.collectingAndThen(Collectors.toList(), Numbering::judge)));
    return names.stream().map(n -> cut(n, readings.getOrDefault(texts(n), List.of()))).toList();
  }

  private static List<String> texts(NumberedName name) {
    return List.of(NUMERAL.split(NumberedName.folded(name.file()), -1));
  }

  private static List<Numeral> numerals(NumberedName name) {
    return NUMERAL
        .matcher(NumberedName.folded(name.file()))
        .results()
        .map(found -> new Numeral(found.group(1), List.of(found.group(2).split("\\.", -1))))
        .toList();
  }

  private static List<Reading> judge(List<NumberedName> alike) {
    List<String> texts = texts(alike.get(0));
    List<List<Numeral>> rows = alike.stream().map(Numbering::numerals).toList();
    return IntStream.range(0, texts.size() - 1)
        .mapToObj(n -> judge(texts.get(n), rows.stream().map(row -> row.get(n)).toList()))
        .toList();
  }

  private static Reading judge(String before, List<Numeral> column) {
    List<Numeral> minus = column.stream().filter(n -> n.sign().equals("-")).toList();
    boolean crossesZero =
        column.stream().anyMatch(n -> !n.sign().equals("-") && n.isBelowOne())
            && minus.stream().noneMatch(Numeral::isZero);
    boolean signed = !minus.isEmpty() && (crossesZero || BEFORE_SIGN.matcher(before).find());
    boolean onePoint = column.stream().allMatch(n -> n.parts().size() <= 2);
    List<String> fractions =
        column.stream().map(Numeral::fraction).filter(f -> !f.isEmpty()).distinct().toList();
    return new Reading(signed, onePoint && (signed || !isCounter(fractions)));
  }

  /** Returns whether what follows the points counts by itself, as in scan1.9, scan1.10. */
  private static boolean isCounter(List<String> fractions) {
    if (fractions.size() < 2) {
      return false;
    } else if (fractions.stream().map(String::length).distinct().count() > 1
        && fractions.stream().anyMatch(f -> f.length() > 1 && f.endsWith("0"))) {
      return true;
    }
    List<BigInteger> values = fractions.stream().map(BigInteger::new).toList();
    double span = Collections.max(values).subtract(Collections.min(values)).doubleValue() + 1;
    boolean carries = span == Math.pow(10, fractions.get(0).length());
    return values.size() >= DENSE * span && !carries;
  }

  private static NumberedName cut(NumberedName name, List<Reading> readings) {
    List<String> around = texts(name);
    List<Numeral> numerals = numerals(name);
    List<String> texts = new ArrayList<>();
    List<BigDecimal> numbers = new ArrayList<>();
    for (int n = 0; n < readings.size(); n++) {
      Reading reading = readings.get(n);
      Numeral numeral = numerals.get(n);
      List<String> parts =
          reading.decimal() ? List.of(String.join(".", numeral.parts())) : numeral.parts();
      texts.add(around.get(n) + (reading.signed() ? "" : numeral.sign()));
      texts.addAll(Collections.nCopies(parts.size() - 1, "."));
      String sign = reading.signed() ? numeral.sign() : "";
      parts.forEach(part -> numbers.add(new BigDecimal(sign + part).stripTrailingZeros()));
    }
    texts.add(around.get(readings.size()));
    return new NumberedName(name.file(), texts, numbers);
  }
}
