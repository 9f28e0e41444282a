package io.voxray.io.formats.dicom;

import io.voxray.Region;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Words for a list of volumes. Nothing about the patient is ever read. */
final class Descriptions {
  private static final Pattern ESCAPE = Pattern.compile("\\e[ -/]+[0-~]");
  private static final Pattern BLANKS = Pattern.compile("[\\p{Cc}\\s]+");
  private static final int MOST_LETTERS = 128;

  private Descriptions() {}

  static String of(Stack stack) {
    Attributes frame = stack.first().attributes();
    Region area = stack.first().area();
    String name = frame.text(Tag.MODALITY) + " series " + frame.text(Tag.SERIES_NUMBER);
    return Stream.of(
            brief(name) + " " + brief(seriesDescription(frame)),
            brief(stack.label()),
            "("
                + area.width()
                + " x "
                + area.height()
                + " x "
                + stack.depth()
                + (stack.times().size() > 1 ? ", " + stack.times().size() + " time points)" : ")"))
        .map(String::strip)
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(" "));
  }

  static String brief(String text) {
    String line = BLANKS.matcher(text).replaceAll(" ").strip();
    return line.length() > MOST_LETTERS ? line.substring(0, MOST_LETTERS) : line;
  }

  private static String seriesDescription(Attributes frame) {
    String sets = frame.text(Tag.CHARACTER_SET);
    // The last set is the one that reaches beyond ASCII.
    String name =
        charset(sets.substring(Math.max(sets.lastIndexOf(' '), sets.lastIndexOf('\\')) + 1));
    Charset charset =
        Charset.isSupported(name) ? Charset.forName(name) : StandardCharsets.ISO_8859_1;
    String text = charset.decode(frame.bytes(Tag.SERIES_DESCRIPTION).duplicate()).toString();
    return ESCAPE.matcher(text).replaceAll("");
  }

  private static String charset(String registration) {
    return switch (registration) {
      case "192" -> "UTF-8";
      case "101" -> "ISO-8859-2";
      case "109" -> "ISO-8859-3";
      case "110" -> "ISO-8859-4";
      case "144" -> "ISO-8859-5";
      case "127" -> "ISO-8859-6";
      case "126" -> "ISO-8859-7";
      case "138" -> "ISO-8859-8";
      case "148" -> "ISO-8859-9";
      case "203" -> "ISO-8859-15";
      case "166" -> "TIS-620";
      case "13" -> "Shift_JIS";
      case "87", "159" -> "ISO-2022-JP-2";
      case "149" -> "EUC-KR";
      case "58", "GBK", "GB18030" -> "GB18030";
      default -> "ISO-8859-1";
    };
  }
}
