package io.voxray.io.formats.dicom;

import io.voxray.VoxelType;
import io.voxray.io.support.FileErrors;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Turns the layouts and colour spaces of uncompressed frames into RGB by pixel. */
final class PlainColor {
  private PlainColor() {}

  static void check(PixelFormat format) throws IOException {
    String space = format.shape().photometric();
    boolean luma =
        format.type() == VoxelType.UINT8
            && (space.equals("YBR_FULL") || (format.isSubsampled() && format.pixels() % 2 == 0));
    if (format.shape().samples() == 3 && !luma && !space.equals("RGB")) {
      throw new IOException(
          "its %s-bit colours in %s cannot be read"
              .formatted(format.bits(), FileErrors.quote(space)));
    }
  }

  static void toRgb(ByteBuffer cells, PixelFormat format, ByteBuffer into) {
    int pixels = format.pixels();
    int width = format.type().bytes();
    boolean subsampled = format.isSubsampled();
    for (int pixel = 0; pixel < pixels; pixel++) {
      for (int channel = 0; channel < 3; channel++) {
        int cell = format.planar() ? channel * pixels + pixel : pixel * 3 + channel;
        if (subsampled) {
          // Two pixels lie as Y, Y, Cb, Cr.
          cell = pixel / 2 * 4 + (channel == 0 ? pixel % 2 : channel + 1);
        }
        for (int n = 0; n < width; n++) {
          into.put((pixel * 3 + channel) * width + n, cells.get(cell * width + n));
        }
      }
    }
    if (!format.shape().photometric().equals("RGB")) {
      fromLuma(into);
    }
  }

  private static void fromLuma(ByteBuffer pixels) {
    for (int at = 0; at < pixels.limit(); at += 3) {
      int luma = Byte.toUnsignedInt(pixels.get(at));
      int blue = Byte.toUnsignedInt(pixels.get(at + 1)) - 128;
      int red = Byte.toUnsignedInt(pixels.get(at + 2)) - 128;
      pixels.put(at, level(luma + 1.402 * red));
      pixels.put(at + 1, level(luma - 0.344136 * blue - 0.714136 * red));
      pixels.put(at + 2, level(luma + 1.772 * blue));
    }
  }

  private static byte level(double value) {
    return (byte) Math.max(0, Math.min(Math.round(value), 255));
  }
}
