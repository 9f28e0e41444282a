package io.voxray.io.formats.dicom;

import io.voxray.Region;
import io.voxray.VoxelType;
import io.voxray.io.support.Planes;
import io.voxray.io.support.Rescale;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Gives one channel of some slices as real values. */
record SliceDecoder(List<Slice> slices, int channel, VoxelType type) implements Planes.Decoder {
  @Override
  public void decode(int k, ByteBuffer into) throws IOException {
    Slice slice = slices.get(k);
    PixelFormat format = slice.image().format;
    if (format.hasPalette()) {
      Palette.of(slice.image(), channel).apply(stored(slice, into.order()), format.type(), into);
    } else if (format.type() == type && slice.rescale().isIdentity()) {
      read(slice, into);
    } else if (format.type().bytes() == type.bytes()) {
      read(slice, into);
      rescale(into, slice);
    } else {
      slice.rescale().convert(stored(slice, into.order()), format.type(), into, type);
    }
  }

  private void rescale(ByteBuffer cells, Slice slice) {
    Rescale rescale = slice.rescale();
    if (type.bytes() == Short.BYTES && rescale.slope() == 1) {
      // The type is known to hold every sum, and without a clamp this is several times faster.
      ShortRuns.update(cells, run -> add(run, (int) rescale.intercept()));
    } else {
      rescale.convert(cells, slice.image().format.type(), cells, type);
    }
  }

  private static void add(short[] run, int offset) {
    for (int n = 0; n < run.length; n++) {
      run[n] = (short) (run[n] + offset);
    }
  }

  private ByteBuffer stored(Slice slice, ByteOrder order) throws IOException {
    int bytes = (int) slice.area().voxelCount() * slice.image().format.type().bytes();
    ByteBuffer stored = ByteBuffer.allocate(bytes).order(order);
    read(slice, stored);
    return stored;
  }

  private void read(Slice slice, ByteBuffer into) throws IOException {
    PixelFormat format = slice.image().format;
    if (into.limit() == format.frameBytes()) {
      slice.image().read(slice.frame(), into);
      return;
    }
    ByteBuffer frame = slice.image().shared(slice.frame(), into.order());
    Region area = slice.area();
    int width = format.type().bytes();
    int samples = format.shape().samples();
    int to = 0;
    for (int j = area.j(); j < area.j() + area.height(); j++) {
      int row = j * format.shape().columns() + area.i();
      for (int pixel = row; pixel < row + area.width(); pixel++) {
        for (int n = 0; n < width; n++) {
          into.put(to++, frame.get((pixel * samples + channel) * width + n));
        }
      }
    }
  }
}
