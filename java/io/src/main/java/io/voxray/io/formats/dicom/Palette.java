package io.voxray.io.formats.dicom;

import io.voxray.VoxelType;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/** One channel of a colour table, in 8 bits. */
final class Palette {
  private static final List<Tag> CHANNELS =
      List.of(Tag.RED_PALETTE, Tag.GREEN_PALETTE, Tag.BLUE_PALETTE);

  private final byte[] levels;
  private final int first;

  private Palette(byte[] levels, int first) {
    this.levels = levels;
    this.first = first;
  }

  static Palette of(Image image, int channel) throws IOException {
    double[] descriptor = image.attributes.numbers(Tag.PALETTE_DESCRIPTOR);
    double[] words = image.attributes.numbers(CHANNELS.get(channel));
    if (descriptor.length != 3 || words.length == 0) {
      throw new IOException("its palette is missing or segmented, and cannot be read");
    }
    byte[] levels = new byte[descriptor[0] == 0 ? 1 << 16 : (int) descriptor[0]];
    if (words.length * 2 < levels.length) {
      throw new IOException("its palette is shorter than it claims");
    }
    boolean packed = words.length < levels.length;
    int shift = !packed && usesHighBytes(image.attributes) ? 8 : 0;
    for (int n = 0; n < levels.length; n++) {
      levels[n] = (byte) (packed ? (int) words[n / 2] >> (n % 2 * 8) : (int) words[n] >> shift);
    }
    int first = (int) descriptor[1];
    return new Palette(levels, image.format.isSigned() ? (short) first : first);
  }

  /** Writers disagree on which byte of a word holds 8 bits, whatever depth they state. */
  private static boolean usesHighBytes(Attributes attributes) throws IOException {
    for (Tag channel : CHANNELS) {
      if (Arrays.stream(attributes.numbers(channel)).anyMatch(word -> word > 255)) {
        return true;
      }
    }
    return false;
  }

  void apply(ByteBuffer indexes, VoxelType type, ByteBuffer into) {
    for (int n = 0; n < into.limit(); n++) {
      into.put(
          n, levels[(int) Math.max(0, Math.min(type.get(indexes) - first, levels.length - 1))]);
    }
  }
}
