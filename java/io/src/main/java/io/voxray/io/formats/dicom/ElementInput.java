package io.voxray.io.formats.dicom;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** Reads the elements of a file in order, and checks each length against what the file can hold. */
final class ElementInput implements Closeable {
  static final long UNDEFINED_LENGTH = 0xFFFF_FFFFL;
  static final int ITEM = 0xFFFE_E000;
  static final int ITEM_END = 0xFFFE_E00D;
  static final int SEQUENCE_END = 0xFFFE_E0DD;

  private static final int BEST_DEFLATE_RATIO = 1032;
  private static final int MOST_VALUE_BYTES = 4 << 20;
  private static final Set<String> LONG_TYPES =
      Set.of("OB", "OD", "OF", "OL", "OV", "OW", "SQ", "SV", "UC", "UN", "UR", "UT", "UV");

  /** How elements are laid out. */
  enum Layout {
    IMPLICIT,
    EXPLICIT,
    BIG_ENDIAN;

    /** Goes by the first element, since files misstate their syntax or do not state it. */
    static Layout of(ByteBuffer start) {
      if (start.limit() < 6 || !isType(start, 4)) {
        return IMPLICIT;
      }
      return start.get(0) == 0 && start.get(1) != 0 ? BIG_ENDIAN : EXPLICIT;
    }

    ByteOrder order() {
      return this == BIG_ENDIAN ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    }
  }

  /** What comes before a value. The type is empty if it is implicit. */
  record Element(int tag, String type, long length) {}

  private InputStream in;
  private long position;
  private long limit;

  ElementInput(InputStream in, long size) {
    this.in = new BufferedInputStream(in);
    limit = size;
  }

  static InputStream inflated(InputStream deflated) {
    return new InflaterInputStream(deflated, new Inflater(true), 1 << 13) {
      @Override
      public void close() throws IOException {
        inf.end();
        super.close();
      }
    };
  }

  /** Inflates the rest of the file, and counts positions from here. */
  void inflate() {
    in = new BufferedInputStream(inflated(in));
    limit = (limit - position) * BEST_DEFLATE_RATIO;
    position = 0;
  }

  long position() {
    return position;
  }

  /** Returns the next bytes, or as many as there are, and stays before them. */
  ByteBuffer peek(int count) throws IOException {
    in.mark(count);
    ByteBuffer next = ByteBuffer.wrap(in.readNBytes(count));
    in.reset();
    return next;
  }

  Element next(Layout layout) throws IOException {
    ByteBuffer head = read(8, layout);
    int tag = (head.getShort(0) << 16) | head.getChar(2);
    if (layout == Layout.IMPLICIT || tag >>> 16 == ITEM >>> 16 || !isType(head, 4)) {
      return new Element(tag, "", Integer.toUnsignedLong(head.getInt(4)));
    }
    String type = String.valueOf(new char[] {(char) head.get(4), (char) head.get(5)});
    return LONG_TYPES.contains(type)
        ? new Element(tag, type, Integer.toUnsignedLong(read(4, layout).getInt()))
        : new Element(tag, type, head.getChar(6));
  }

  ByteBuffer read(long count, Layout layout) throws IOException {
    require(count);
    if (count > MOST_VALUE_BYTES) {
      throw new IOException("its header is damaged: an attribute claims " + count + " bytes");
    }
    byte[] bytes = new byte[(int) count];
    if (in.readNBytes(bytes, 0, bytes.length) < count) {
      throw new EOFException();
    }
    position += count;
    return ByteBuffer.wrap(bytes).order(layout.order());
  }

  void skip(long count) throws IOException {
    require(count);
    in.skipNBytes(count);
    position += count;
  }

  void require(long count) throws EOFException {
    if (count > limit - position) {
      throw new EOFException();
    }
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private static boolean isType(ByteBuffer bytes, int at) {
    return isCapital(bytes.get(at)) && isCapital(bytes.get(at + 1));
  }

  private static boolean isCapital(byte letter) {
    return letter >= 'A' && letter <= 'Z';
  }
}
