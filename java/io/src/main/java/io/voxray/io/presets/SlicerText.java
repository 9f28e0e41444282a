package io.voxray.io.presets;

import static io.voxray.io.support.FileErrors.quote;

import io.voxray.Interpolation;
import io.voxray.Look;
import io.voxray.Preset;
import io.voxray.io.support.Numbers;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** A 3D Slicer volume property, whose fields are the lines of a .vp file or attributes in XML. */
final class SlicerText {
  private static final List<String> LINES =
      List.of(
          "interpolation",
          "shade",
          "diffuse",
          "ambient",
          "specular",
          "specularPower",
          "scalarOpacity",
          "gradientOpacity",
          "colorTransfer");

  private final UnaryOperator<String> fields;

  private SlicerText(UnaryOperator<String> fields) {
    this.fields = fields;
  }

  static Preset read(byte[] bytes) throws IOException {
    List<String> lines = Text.lines(bytes);
    if (lines.size() < LINES.size()) {
      throw new IOException(
          "a .vp file has %s lines, not %s".formatted(LINES.size(), lines.size()));
    }
    return read(field -> lines.get(LINES.indexOf(field)));
  }

  /** Reads fields by name. An absent one is the empty string. */
  static Preset read(UnaryOperator<String> fields) throws IOException {
    return new SlicerText(fields).preset();
  }

  private Preset preset() throws IOException {
    Look look =
        Look.of(
                table("colorTransfer", 3).toColors(ColorSpace.RGB),
                table("scalarOpacity", 1).toCurve())
            .withGradientOpacity(table("gradientOpacity", 1).toFactor())
            .withInterpolation(
                number("interpolation", 1) == 0 ? Interpolation.NEAREST : Interpolation.LINEAR);
    if (number("shade", 0) != 0) {
      look = look.withShading(Lighting.read(this::number, Lighting.VTK));
    }
    return ImportedPreset.inRealValues(look);
  }

  private double number(String field, double absent) throws IOException {
    String text = fields.apply(field);
    return text.isBlank() ? absent : Numbers.real(field, text);
  }

  /** A table starts with the count of the numbers that follow. */
  private Table table(String field, int channels) throws IOException {
    String text = fields.apply(field).strip();
    double[] numbers = Text.numbers(field, List.of((text.isEmpty() ? "0" : text).split("\\s+")));
    if (numbers[0] != numbers.length - 1) {
      throw new IOException(
          "%s announces %s numbers, but has %s"
              .formatted(quote(field), (long) numbers[0], numbers.length - 1));
    }
    return Table.ofRows(field, Arrays.copyOfRange(numbers, 1, numbers.length), channels, false);
  }
}
