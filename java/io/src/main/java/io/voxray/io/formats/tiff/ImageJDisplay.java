package io.voxray.io.formats.tiff;

import io.voxray.Hints;
import io.voxray.io.support.Rescale;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The display ranges and colour tables of channels, from ImageJ's two private tags. */
final class ImageJDisplay {
  private static final int TAG_SIZES = 50838;
  private static final int TAG_DATA = 50839;
  private static final int MAGIC = 0x494A494A; // IJIJ
  private static final int RANGES = 0x72616E67; // rang
  private static final int TABLES = 0x6C757473; // luts
  private static final int TABLE_COLORS = 256;
  private static final int RANGE_BYTES = 2 * Double.BYTES;

  private final Rescale rescale;
  private final List<double[]> ranges = new ArrayList<>();
  private final List<int[]> tables = new ArrayList<>();

  /** The data is a list of kinds and counts, then the items. What makes no sense is passed over. */
  ImageJDisplay(Directory tags, ByteOrder order, Rescale rescale) throws IOException {
    this.rescale = rescale;
    Deque<ByteBuffer> items = new ArrayDeque<>();
    ByteBuffer data = tags.bytes(TAG_DATA);
    for (long size : tags.integers(TAG_SIZES)) {
      if (size < 0 || size > data.remaining()) {
        break;
      }
      items.add(data.slice(data.position(), (int) size).order(order));
      data.position(data.position() + (int) size);
    }
    ByteBuffer kinds = items.poll();
    if (kinds == null || kinds.remaining() < Integer.BYTES || kinds.getInt() != MAGIC) {
      return;
    }
    while (kinds.remaining() >= 2 * Integer.BYTES) {
      int kind = kinds.getInt();
      for (int left = kinds.getInt(); left > 0 && !items.isEmpty(); left--) {
        take(kind, items.remove());
      }
    }
  }

  private void take(int kind, ByteBuffer item) {
    if (kind == TABLES && item.limit() == 3 * TABLE_COLORS) {
      tables.add(Colors.joined(TABLE_COLORS, item::get));
    }
    while (kind == RANGES && item.remaining() >= RANGE_BYTES) {
      ranges.add(new double[] {item.getDouble(), item.getDouble()});
    }
  }

  Hints applyTo(Hints hints, int channel) {
    Hints colored =
        channel < tables.size() ? hints.withColors(Colors.ofTable(tables.get(channel))) : hints;
    return channel < ranges.size()
        ? withRange(colored, ranges.get(channel)[0], ranges.get(channel)[1])
        : colored;
  }

  /** Returns hints with a window whose ends are stored values. */
  Hints withRange(Hints hints, double low, double high) {
    double from = rescale.apply(low);
    double to = rescale.apply(high);
    return hints.withWindow(Math.min(from, to), Math.max(from, to));
  }
}
