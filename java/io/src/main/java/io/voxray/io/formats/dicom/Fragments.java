package io.voxray.io.formats.dicom;

import io.voxray.io.formats.dicom.ElementInput.Element;
import io.voxray.io.formats.dicom.ElementInput.Layout;
import io.voxray.io.formats.dicom.codecs.FrameCodecs;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Compressed frames, each in one or more fragments. */
final class Fragments implements PixelData {
  /** A blank frame shrinks to almost nothing, so only large frames are held to a ratio. */
  private static final int SMALL_FRAME_BYTES = 32 << 20;

  private static final int BEST_RATIO = 1000;

  /** The mark is its first two bytes, with which a codec starts each frame. */
  private record Fragment(long offset, long length, int mark) {}

  private final ByteRanges bytes;
  private final PixelFormat format;
  private final String syntax;
  private final List<Fragment> fragments = new ArrayList<>();
  private final int[] firsts;

  /** Walks the fragments, which shows that the file is whole. */
  Fragments(Path file, ElementInput in, PixelFormat format, Attributes attributes)
      throws IOException {
    bytes = ByteRanges.of(file);
    this.format = format;
    syntax = attributes.text(Tag.TRANSFER_SYNTAX);
    ByteBuffer table = in.read(in.next(Layout.IMPLICIT).length(), Layout.IMPLICIT);
    for (Element item = in.next(Layout.IMPLICIT);
        item.tag() != ElementInput.SEQUENCE_END;
        item = in.next(Layout.IMPLICIT)) {
      if (item.tag() != ElementInput.ITEM) {
        throw new IOException("its compressed pixels are damaged");
      } else if (item.length() >= 2) {
        long offset = in.position();
        fragments.add(new Fragment(offset, item.length(), in.read(2, Layout.IMPLICIT).getChar()));
        in.skip(item.length() - 2);
      } else {
        in.skip(item.length());
      }
    }
    firsts = IntStream.range(0, fragments.size()).filter(startsFrame(table)).toArray();
    if (firsts.length != format.frames()) {
      throw new IOException(
          "it holds %s frames, but its header claims %s".formatted(firsts.length, format.frames()));
    }
  }

  private IntPredicate startsFrame(ByteBuffer table) {
    if (fragments.size() <= format.frames()) {
      return n -> true;
    } else if (!table.hasRemaining()) {
      return format.frames() == 1
          ? n -> n == 0
          : n -> fragments.get(n).mark() == fragments.get(0).mark();
    }
    Set<Long> offsets = new HashSet<>(Set.of(0L));
    while (table.remaining() >= Integer.BYTES) {
      offsets.add(Integer.toUnsignedLong(table.getInt()));
    }
    return n -> offsets.contains(fragments.get(n).offset() - fragments.get(0).offset());
  }

  @Override
  public boolean isCompressed() {
    return true;
  }

  @Override
  public List<String> check() throws IOException {
    FrameCodecs.of(syntax);
    long total = size(fragments);
    if (format.frameBytes() > SMALL_FRAME_BYTES
        && format.frameBytes() > total / format.frames() * BEST_RATIO) {
      throw new IOException("its header claims more pixels than " + total + " bytes can hold");
    }
    return List.of();
  }

  @Override
  public void read(int frame, ByteBuffer into) throws IOException {
    int end = frame + 1 < firsts.length ? firsts[frame + 1] : fragments.size();
    List<Fragment> parts = fragments.subList(firsts[frame], end);
    if (size(parts) > Integer.MAX_VALUE - 8) {
      throw new IOException("a compressed frame takes more than 2 GiB");
    }
    byte[] data = new byte[(int) size(parts)];
    int at = 0;
    for (Fragment part : parts) {
      bytes.read(part.offset(), ByteBuffer.wrap(data, at, (int) part.length()));
      at += (int) part.length();
    }
    FrameCodecs.of(syntax).decode(data, format.shape(), into.duplicate().order(into.order()));
    format.clean(into, 0);
  }

  private static long size(List<Fragment> parts) {
    return parts.stream().mapToLong(Fragment::length).sum();
  }
}
