package io.voxray.io.formats.tiff;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import io.voxray.VoxelType;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/**
 * The tags of one page. Values are read when asked for, while the file is open. TwelveMonkeys'
 * parser loads those of all pages at once, and takes a truncated file for a shorter stack.
 */
final class Directory {
  private static final int MOST_ENTRIES = 0xFFFF;
  private static final int MOST_VALUE_BYTES = 64 << 20;
  private static final int MOST_NUMBERS = 4 << 20;

  private record Entry(int type, long count, ByteBuffer field) {}

  private final TiffInput input;
  private final long start;
  private final Map<Integer, Entry> entries = new HashMap<>();
  private final long next;

  Directory(TiffInput input, long start) throws IOException {
    this.input = input;
    this.start = start;
    int wide = input.offsetBytes();
    int countBytes = wide == Long.BYTES ? wide : Short.BYTES;
    ByteBuffer head = input.read(start, countBytes);
    long count = wide == Long.BYTES ? head.getLong() : head.getChar();
    if (count < 1 || count > MOST_ENTRIES) {
      throw new IOException("has a damaged page directory at byte " + start);
    }
    ByteBuffer table = input.read(start + countBytes, count * (4 + 2L * wide) + wide);
    for (int n = 0; n < count; n++) {
      int tag = table.getChar();
      entries.putIfAbsent(
          tag,
          new Entry(table.getChar(), input.offset(table), table.slice(table.position(), wide)));
      table.position(table.position() + wide);
    }
    next = input.offset(table);
  }

  long start() {
    return start;
  }

  /** Returns where the next page's directory starts, or 0 after the last. */
  long next() {
    return next;
  }

  boolean has(int tag) {
    return count(tag) != 0;
  }

  long count(int tag) {
    Entry entry = entries.get(tag);
    return entry == null ? 0 : entry.count();
  }

  /** Returns a tag's value as it is stored; nothing if the tag is absent. */
  ByteBuffer bytes(int tag) throws IOException {
    Entry entry = entries.get(tag);
    if (entry == null) {
      return ByteBuffer.allocate(0);
    }
    int each = bytesOf(entry.type());
    if (each == 0 || entry.count() < 0 || entry.count() > MOST_VALUE_BYTES / each) {
      throw damaged(tag);
    }
    int bytes = (int) entry.count() * each;
    ByteBuffer field = entry.field().duplicate().order(input.order());
    return bytes <= field.limit() ? field.limit(bytes) : input.read(input.offset(field), bytes);
  }

  long[] integers(int tag) throws IOException {
    ByteBuffer bytes = bytes(tag);
    if (count(tag) > MOST_NUMBERS) {
      throw damaged(tag);
    }
    long[] values = new long[(int) count(tag)];
    for (int n = 0; n < values.length; n++) {
      values[n] =
          switch (bytes.limit() / values.length) {
            case Byte.BYTES -> Byte.toUnsignedLong(bytes.get());
            case Short.BYTES -> bytes.getChar();
            case Integer.BYTES -> Integer.toUnsignedLong(bytes.getInt());
            default -> bytes.getLong();
          };
    }
    return values;
  }

  /** Returns a tag's first value, held to the range from 0 to the largest int. */
  int integer(int tag, int otherwise) throws IOException {
    return has(tag) ? (int) Math.max(0, Math.min(integers(tag)[0], Integer.MAX_VALUE)) : otherwise;
  }

  /** Returns a positive fraction, or 1 if the tag holds none. */
  double ratio(int tag) throws IOException {
    Entry entry = entries.get(tag);
    if (entry == null || entry.type() != TIFF.TYPE_RATIONAL || entry.count() != 1) {
      return 1;
    }
    ByteBuffer bytes = bytes(tag);
    double numerator = VoxelType.UINT32.get(bytes);
    double ratio = numerator / VoxelType.UINT32.get(bytes);
    return ratio > 0 && Double.isFinite(ratio) ? ratio : 1;
  }

  /** Returns text in UTF-8, or else in Latin-1, as older programs write the micro sign. */
  String text(int tag) throws IOException {
    ByteBuffer bytes = bytes(tag);
    String text = StandardCharsets.UTF_8.decode(bytes.duplicate()).toString();
    return (text.contains("\uFFFD") ? StandardCharsets.ISO_8859_1.decode(bytes).toString() : text)
        .trim();
  }

  private static int bytesOf(int type) {
    return switch (type) {
      case TIFF.TYPE_BYTE, TIFF.TYPE_SBYTE, TIFF.TYPE_ASCII, TIFF.TYPE_UNDEFINED -> Byte.BYTES;
      case TIFF.TYPE_SHORT, TIFF.TYPE_SSHORT -> Short.BYTES;
      case TIFF.TYPE_LONG, TIFF.TYPE_SLONG -> Integer.BYTES;
      case TIFF.TYPE_RATIONAL, TIFF.TYPE_LONG8, TIFF.TYPE_SLONG8 -> Long.BYTES;
      default -> 0;
    };
  }

  private static IOException damaged(int tag) {
    return new IOException("its TIFF tag " + tag + " is damaged");
  }
}
