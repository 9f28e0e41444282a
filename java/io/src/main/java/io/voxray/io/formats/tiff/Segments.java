package io.voxray.io.formats.tiff;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import io.voxray.Region;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The strips or tiles of a page, checked against its open file. */
final class Segments {
  private static final int PLANAR = 2;
  private static final int LOW_BIT_FIRST = 2;
  private static final int TAG_IMAGE_DEPTH = 32997;

  private final TiffInput input;
  private final Directory tags;
  private final Layout layout;
  private final Compression compression;
  private final Predictor predictor;
  private final boolean tiled;
  private final boolean reversed;
  private final Segment shape;
  private final int across;
  private final int down;
  private final long[] starts;
  private final long[] sizes;

  Segments(TiffInput input, Directory tags) throws IOException {
    this.input = input;
    this.tags = tags;
    layout = Layout.of(tags);
    layout.check();
    compression = Compression.of(tags);
    predictor = isRaw() ? Predictor.NONE : Predictor.of(tags, layout.bits());
    tiled = tags.has(TIFF.TAG_TILE_OFFSETS);
    reversed = tags.integer(TIFF.TAG_FILL_ORDER, 1) == LOW_BIT_FIRST;
    boolean planar = tags.integer(TIFF.TAG_PLANAR_CONFIGURATION, 1) == PLANAR;
    int stripRows = tags.integer(TIFF.TAG_ROWS_PER_STRIP, 0);
    shape =
        new Segment(
            tags.integer(TIFF.TAG_TILE_WIDTH, layout.width()),
            tags.integer(
                TIFF.TAG_TILE_HEIGTH,
                stripRows == 0 ? layout.height() : Math.min(stripRows, layout.height())),
            planar ? 1 : layout.samples(),
            layout.bits());
    checkKind(planar);
    across = (layout.width() - 1) / shape.width() + 1;
    down = (layout.height() - 1) / shape.rows() + 1;
    starts = tags.integers(tiled ? TIFF.TAG_TILE_OFFSETS : TIFF.TAG_STRIP_OFFSETS);
    sizes = tags.integers(tiled ? TIFF.TAG_TILE_BYTE_COUNTS : TIFF.TAG_STRIP_BYTE_COUNTS);
    checkPlaces((long) across * down * (layout.samples() / shape.samples()));
  }

  private void checkKind(boolean planar) throws IOException {
    if (!shape.isSound() || (!isRaw() && shape.bytes() > Integer.MAX_VALUE - 8)) {
      throw new IOException(
          "a strip or tile cannot have %s x %s pixels".formatted(shape.width(), shape.rows()));
    } else if (layout.photometric() == Layout.YCBCR
        && (compression != Compression.JPEG || planar || layout.samples() != 3)) {
      throw new IOException("its YCbCr colours can be read only from interleaved JPEG");
    } else if (Arrays.stream(tags.integers(TIFF.TAG_BITS_PER_SAMPLE)).distinct().count() > 1) {
      throw new IOException("the samples of its pixels differ in size");
    } else if (tags.integer(TAG_IMAGE_DEPTH, 1) > 1) {
      throw new IOException("has three-dimensional pages; save it with a page for each slice");
    }
  }

  private void checkPlaces(long count) throws IOException {
    if (starts.length != count || (sizes.length != count && !isRaw())) {
      throw new IOException(
          "a page needs %s strips or tiles, but lists %s"
              .formatted(count, starts.length != count ? starts.length : sizes.length));
    }
    for (int n = 0; n < count; n++) {
      long bytes = shapeOf(n).bytes();
      if (!isBlank(n)) {
        // Some writers give no sizes, or sizes of 0, for uncompressed strips.
        long size = n < sizes.length && (sizes[n] != 0 || !isRaw()) ? sizes[n] : bytes;
        input.require(starts[n], isRaw() ? bytes : size);
        if (starts[n] == 0 || !compression.canHold(size, bytes)) {
          throw new IOException("a page claims more pixels than its data can hold");
        }
      }
    }
  }

  private boolean isRaw() {
    return compression == Compression.NONE;
  }

  private boolean isBlank(int index) {
    return tiled && starts[index] == 0 && index < sizes.length && sizes[index] == 0;
  }

  /** Tiles overhang the page, but the last strip is cut short. */
  private Segment shapeOf(int index) {
    int top = index / across % down * shape.rows();
    return tiled ? shape : shape.withRows(Math.min(shape.rows(), layout.height() - top));
  }

  /** Returns the smallest box that is read with no waste. */
  Region block() {
    int rows = isRaw() && !tiled ? 1 : Math.min(shape.rows(), layout.height());
    return new Region(0, 0, 0, Math.min(shape.width(), layout.width()), rows, 1);
  }

  /** Returns whether pages with no directory lie back to back, as many as this in all. */
  boolean repeats(long times) {
    long bytes = pageBytes();
    return isRaw()
        && !tiled
        && times <= Long.MAX_VALUE / bytes
        && input.holds(starts[0], times * bytes);
  }

  private long pageBytes() {
    return shape.withRows(layout.height()).bytes() * (layout.samples() / shape.samples());
  }

  /** Fills a buffer with one sample of a rectangle, from the page that lies some pages later. */
  void read(int later, int sample, Region part, ByteBuffer into) throws IOException {
    int lastRow = (part.j() + part.height() - 1) / shape.rows();
    int lastColumn = (part.i() + part.width() - 1) / shape.width();
    int voxelBytes = layout.type().bytes();
    for (int row = part.j() / shape.rows(); row <= lastRow; row++) {
      for (int column = part.i() / shape.width(); column <= lastColumn; column++) {
        int left = column * shape.width();
        int top = row * shape.rows();
        int i = Math.max(part.i() - left, 0);
        int j = Math.max(part.j() - top, 0);
        int width = Math.min(part.i() + part.width() - left, shape.width()) - i;
        int height = Math.min(part.j() + part.height() - top, shape.rows()) - j;
        into.position(((top + j - part.j()) * part.width() + left + i - part.i()) * voxelBytes);
        int index = (sample / shape.samples() * down + row) * across + column;
        copy(
            index,
            starts[index] + later * pageBytes(),
            sample % shape.samples(),
            new Region(i, j, 0, width, height, 1),
            into.slice().order(into.order()),
            part.width() * voxelBytes);
      }
    }
  }

  private void copy(int index, long start, int sample, Region part, ByteBuffer into, int stride)
      throws IOException {
    int rowBytes = shape.rowBytes();
    long rawStart = start + (long) part.j() * rowBytes;
    if (isBlank(index)) {
      byte[] zeros = new byte[part.width() * layout.type().bytes()];
      IntStream.range(0, part.height()).forEach(n -> into.put(n * stride, zeros));
    } else if (isVerbatim() && part.width() == shape.width() && stride == rowBytes) {
      ByteBuffer target = into.slice(0, part.height() * rowBytes).order(input.order());
      input.fill(rawStart, target);
      if (input.order() != into.order()) {
        layout.copyInOrder(target.flip(), into);
      }
    } else {
      byte[] stored =
          isRaw() ? load(rawStart, (long) part.height() * rowBytes) : load(start, sizes[index]);
      ByteBuffer rows = ByteBuffer.wrap(compression.decode(stored, shapeOf(index), tags));
      for (int n = 0; n < part.height(); n++) {
        int at = (isRaw() ? n : part.j() + n) * rowBytes;
        ByteBuffer row = rows.slice(at, rowBytes).order(input.order());
        predictor.undo(row, shape);
        int first = part.i() * shape.samples() + sample;
        layout.copy(row, first, shape.samples(), part.width(), into.position(n * stride));
      }
    }
  }

  private boolean isVerbatim() throws IOException {
    return isRaw() && !reversed && shape.samples() == 1 && layout.isStoredAsType();
  }

  private byte[] load(long start, long size) throws IOException {
    byte[] bytes = input.read(start, size).array();
    if (reversed && compression != Compression.JPEG) {
      for (int n = 0; n < bytes.length; n++) {
        bytes[n] = (byte) (Integer.reverse(bytes[n]) >>> 24);
      }
    }
    return bytes;
  }
}
