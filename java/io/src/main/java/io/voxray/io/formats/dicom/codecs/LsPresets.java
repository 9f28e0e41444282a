package io.voxray.io.formats.dicom.codecs;

import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * The coding parameters of JPEG-LS (ITU-T T.87, C.2.4.1.1). A 0 asks for the default.
 *
 * @param maxValue the largest sample
 * @param t1 the first threshold between classes of gradient
 * @param t2 the second
 * @param t3 the third
 * @param reset the count at which a context's sums are halved
 */
record LsPresets(int maxValue, int t1, int t2, int t3, int reset) {
  static final LsPresets DEFAULT = new LsPresets(0, 0, 0, 0, 0);

  private static final int PRESETS_ID = 1;
  private static final int DEFAULT_RESET = 64;

  static LsPresets read(ByteBuffer segment) throws IOException {
    if (segment.get() != PRESETS_ID) {
      throw Faults.unsupported("JPEG-LS with extensions");
    }
    return new LsPresets(
        segment.getChar(),
        segment.getChar(),
        segment.getChar(),
        segment.getChar(),
        segment.getChar());
  }

  LsPresets withDefaults(int precision, int near) throws IOException {
    int most = maxValue != 0 ? maxValue : (1 << precision) - 1;
    int low = t1 != 0 ? t1 : threshold(3, 2, 3 * near, near + 1, most);
    int middle = t2 != 0 ? t2 : threshold(7, 3, 5 * near, low, most);
    int high = t3 != 0 ? t3 : threshold(21, 4, 7 * near, middle, most);
    Faults.require(
        most < 1 << precision && near <= most / 2 && near < low && low <= middle && middle <= high,
        "its JPEG-LS parameters are out of range");
    return new LsPresets(most, low, middle, high, reset != 0 ? reset : DEFAULT_RESET);
  }

  private static int threshold(int basic, int least, int slack, int floor, int most) {
    int scaled =
        most >= 128
            ? (Math.min(most, 4095) + 128) / 256 * (basic - least) + least + slack
            : Math.max(least, basic / (256 / (most + 1)) + slack);
    return scaled > most || scaled < floor ? floor : scaled;
  }

  /** Returns the class, from -4 to 4, of each gradient from {@code -t3} to {@code t3}. */
  byte[] gradientClasses(int near) {
    byte[] classes = new byte[2 * t3 + 1];
    for (int size = near + 1; size <= t3; size++) {
      int rank = size < t1 ? 1 : size < t2 ? 2 : size < t3 ? 3 : 4;
      classes[t3 + size] = (byte) rank;
      classes[t3 - size] = (byte) -rank;
    }
    return classes;
  }
}
