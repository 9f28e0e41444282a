package io.voxray.io.formats.dicom;

import io.voxray.VoxelType;
import io.voxray.io.support.Numbers;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values of a file, or those of one frame, which fall back on its file's. */
final class Attributes {
  private static final ByteBuffer ABSENT = ByteBuffer.allocate(0);

  private final Map<Tag, ByteBuffer> values = new EnumMap<>(Tag.class);
  private final List<Attributes> frames = new ArrayList<>();
  private final @Nullable Attributes file;

  Attributes(@Nullable Attributes file) {
    this.file = file;
  }

  void put(Tag tag, ByteBuffer value) {
    values.put(tag, value);
  }

  Attributes addFrame() {
    Attributes frame = new Attributes(this);
    frames.add(frame);
    return frame;
  }

  /** Returns the sets of an enhanced file's frames; none for other files. */
  List<Attributes> frames() {
    return frames;
  }

  boolean has(Tag tag) {
    return bytes(tag).hasRemaining();
  }

  boolean hasOwn(Tag tag) {
    return values.containsKey(tag);
  }

  /** Returns a shared buffer, to be read by index. */
  ByteBuffer bytes(Tag tag) {
    return values.getOrDefault(tag, file == null ? ABSENT : file.bytes(tag));
  }

  /** Returns the bytes as Latin-1 without padding, or the empty string. */
  String text(Tag tag) {
    ByteBuffer value = bytes(tag);
    byte[] bytes = new byte[value.limit()];
    value.get(0, bytes);
    return new String(bytes, StandardCharsets.ISO_8859_1).trim();
  }

  /** Returns all values, which are finite; none if the attribute is absent. */
  double[] numbers(Tag tag) throws IOException {
    double[] numbers =
        switch (tag.form) {
          case SHORTS -> binary(tag, VoxelType.UINT16);
          case INTS -> binary(tag, VoxelType.UINT32);
          case DOUBLES -> binary(tag, VoxelType.FLOAT64);
          default -> decimal(tag);
        };
    for (double number : numbers) {
      if (!Double.isFinite(number)) {
        throw new IOException("its " + tag.words() + " is not finite");
      }
    }
    return numbers;
  }

  double number(Tag tag, double absent) throws IOException {
    double[] numbers = numbers(tag);
    return numbers.length > 0 ? numbers[0] : absent;
  }

  /** Returns a number that the picture does not rest on, so that a bad one counts as absent. */
  double hint(Tag tag, double absent) {
    try {
      return number(tag, absent);
    } catch (IOException e) {
      return absent;
    }
  }

  private double[] binary(Tag tag, VoxelType type) {
    ByteBuffer value = bytes(tag).duplicate().order(bytes(tag).order());
    double[] numbers = new double[value.remaining() / type.bytes()];
    for (int n = 0; n < numbers.length; n++) {
      numbers[n] = type.get(value);
    }
    return numbers;
  }

  private double[] decimal(Tag tag) throws IOException {
    // Some writers use their locale's decimal comma, or give only the separators.
    String text = text(tag).replace(',', '.');
    String[] parts = text.replace('\\', ' ').isBlank() ? new String[0] : text.split("\\\\", 0);
    double[] numbers = new double[parts.length];
    for (int n = 0; n < parts.length; n++) {
      numbers[n] = Numbers.real(tag.words(), parts[n]);
    }
    return numbers;
  }
}
