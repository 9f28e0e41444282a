package io.voxray.io.formats.dicom;

import io.voxray.VoxelType;
import io.voxray.io.formats.dicom.codecs.FrameCodecs;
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

  static void toRgb(ByteBuffer cells, PixelFormat format, ByteBuffer into) throws IOException {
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
      FrameCodecs.convertYbr(format.shape(), into);
    }
  }
}
