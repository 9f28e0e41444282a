package io.voxray.io.formats.tiff;

import static io.voxray.io.support.FileErrors.quote;

import io.voxray.Grid;
import io.voxray.LengthUnit;
import io.voxray.io.Series;
import java.io.IOException;

/**
 * How pages run through slices, channels and time.
 *
 * @param order the letters Z, C and T, the fastest first
 * @param channels counts pages, each of which may have several samples
 */
record Axes(String order, int slices, int channels, int times) {
  Axes {
    if (!order.matches("ZCT|ZTC|CZT|CTZ|TZC|TCZ")) {
      throw new IllegalArgumentException("its order of axes, " + quote(order) + ", is unknown");
    } else if (Math.min(slices, Math.min(channels, times)) < 1
        || (double) slices * channels * times > Integer.MAX_VALUE) {
      throw new IllegalArgumentException(
          "it cannot have %s slices, %s channels and %s time points"
              .formatted(slices, channels, times));
    }
  }

  static Axes ofSlices(int slices) {
    return new Axes("ZCT", slices, 1, 1);
  }

  int pages() {
    return slices * channels * times;
  }

  int page(int slice, int channel, int time) {
    int index = 0;
    for (int n = order.length() - 1; n >= 0; n--) {
      index =
          switch (order.charAt(n)) {
            case 'Z' -> index * slices + slice;
            case 'C' -> index * channels + channel;
            default -> index * times + time;
          };
    }
    return index;
  }

  Grid grid(Layout layout) throws IOException {
    layout.check();
    return Grid.of(layout.width(), layout.height(), slices).withUnit(LengthUnit.UNKNOWN);
  }

  /** Describes the volume that these axes make of some pages. */
  Series series(String id, String name, int width, int height, int samples) {
    String description = "%s %s x %s x %s".formatted(name, width, height, slices).strip();
    return new Series(id, description, (long) ((double) width * height * samples * pages()));
  }
}
