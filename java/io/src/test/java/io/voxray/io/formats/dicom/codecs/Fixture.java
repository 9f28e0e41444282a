package io.voxray.io.formats.dicom.codecs;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;

/** A small frame that another encoder made from a formula. */
record Fixture(
    String name,
    String syntax,
    FrameShape shape,
    int bits,
    String formula,
    int tolerance,
    String base64) {
  static final int COLUMNS = 19;
  static final int ROWS = 11;

  static List<Fixture> all() throws IOException {
    try (InputStream in = Fixture.class.getResourceAsStream("frames.txt")) {
      return new String(in.readAllBytes(), US_ASCII)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .map(line -> parse(line.split(" \\| ", -1)))
          .toList();
    }
  }

  static Fixture named(String name) throws IOException {
    return all().stream().filter(fixture -> fixture.name.equals(name)).findFirst().orElseThrow();
  }

  private static Fixture parse(String[] fields) {
    int bits = Integer.parseInt(fields[3]);
    var shape =
        new FrameShape(COLUMNS, ROWS, Integer.parseInt(fields[2]), (bits + 7) / 8 * 8, fields[4]);
    String syntax = "1.2.840.10008.1.2." + fields[1];
    return new Fixture(
        fields[0], syntax, shape, bits, fields[5], Integer.parseInt(fields[6]), fields[7]);
  }

  byte[] data() {
    return Base64.getDecoder().decode(base64);
  }

  Fixture withShape(int columns, int rows, int samples, int bitsAllocated, String photometric) {
    var other = new FrameShape(columns, rows, samples, bitsAllocated, photometric);
    return new Fixture(name, syntax, other, bits, formula, tolerance, base64);
  }

  int[] decode(byte[] data) throws IOException {
    return decode(data, ByteOrder.LITTLE_ENDIAN);
  }

  int[] decode(byte[] data, ByteOrder order) throws IOException {
    int count = shape.columns() * shape.rows() * shape.samples();
    ByteBuffer into = ByteBuffer.allocate(count * shape.bitsAllocated() / 8).order(order);
    FrameCodecs.of(syntax).decode(data, shape, into);
    return IntStream.range(0, count).map(n -> nextSample(into)).toArray();
  }

  private int nextSample(ByteBuffer from) {
    return switch (shape.bitsAllocated()) {
      case 8 -> from.get() & 0xFF;
      case 16 -> formula.equals("signed") ? from.getShort() : (int) from.getChar();
      default -> from.getInt();
    };
  }

  int expected(int index) {
    int c = index % shape.samples();
    int x = index / shape.samples() % COLUMNS;
    int y = index / shape.samples() / COLUMNS;
    return switch (formula) {
      case "smooth" -> 30 + 4 * x + 3 * y + 50 * c;
      case "signed" -> rough(x, y, c) - (1 << (bits - 1));
      case "coarse" -> rough(x, y, c) & ~3;
      default -> rough(x, y, c);
    };
  }

  /** Has noise, runs that end inside a row and at its end, and the widest of differences. */
  private int rough(int x, int y, int c) {
    if (x == 4 && y == 9) {
      return 1 << (bits - 1);
    }
    boolean flat = y > 7 || (y > 2 && x < 9);
    return flat ? 0 : (x * x * 37 + y * 1009 + x * y * 11 + c * 4099) & (-1 >>> (32 - bits));
  }

  @Override
  public String toString() {
    return name;
  }
}
