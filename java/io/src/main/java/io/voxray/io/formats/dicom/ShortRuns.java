package io.voxray.io.formats.dicom;

import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.function.Consumer;

/** Changes 16-bit cells in place through a small array, over which the JIT makes vector loops. */
final class ShortRuns {
  private static final int RUN = 4096;

  private ShortRuns() {}

  /** The last run may end in stale cells, which are not written back. */
  static void update(ByteBuffer cells, Consumer<short[]> change) {
    ShortBuffer shorts = cells.asShortBuffer();
    short[] run = new short[Math.min(RUN, shorts.limit())];
    for (int at = 0; at < shorts.limit(); at += RUN) {
      int count = Math.min(RUN, shorts.limit() - at);
      shorts.get(at, run, 0, count);
      change.accept(run);
      shorts.put(at, run, 0, count);
    }
  }
}
