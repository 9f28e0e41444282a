package io.voxray.io.presets;

import io.voxray.io.support.Numbers;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Lines and numbers in a text file. */
final class Text {
  private Text() {}

  /** Returns the lines that are not blank, stripped. */
  static List<String> lines(byte[] bytes) {
    return new String(bytes, StandardCharsets.UTF_8)
        .replace("\uFEFF", "")
        .lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty())
        .toList();
  }

  static double[] numbers(String field, List<String> words) throws IOException {
    double[] numbers = new double[words.size()];
    for (int n = 0; n < numbers.length; n++) {
      numbers[n] = Numbers.real(field, words.get(n));
    }
    return numbers;
  }
}
