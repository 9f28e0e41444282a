package io.voxray.io.formats.dicom.codecs;

import java.io.IOException;

/** A scan of JPEG-LS (ITU-T T.87), in any interleave mode. */
final class LsScan implements Scan {
  private static final int BY_LINE = 1;
  private static final int BY_SAMPLE = 2;

  /** The logarithm of the run that one bit stands for, as runs grow longer. */
  private static final int[] RUN_ORDERS = {
    0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 9, 10, 11, 12, 13,
    14, 15
  };

  private final ScanHeader header;
  private final FrameBuffer frame;
  private final LsPresets presets;
  private final byte[] gradientClasses;
  private final int steepest;
  private final int near;

  /** How many samples of a pixel are coded together. */
  private final int step;

  LsScan(ScanHeader header, int precision, LsPresets given, FrameBuffer frame) throws IOException {
    if (header.pointTransform() != 0 || header.tables().stream().anyMatch(table -> table != 0)) {
      throw Faults.unsupported("JPEG-LS with a point transform or a mapping table");
    }
    int components = header.components().size();
    Faults.require(
        components == 1 || header.interleave() == BY_LINE || header.interleave() == BY_SAMPLE,
        "its interleave mode is unknown");
    this.header = header;
    this.frame = frame;
    near = header.method();
    presets = given.withDefaults(precision, near);
    gradientClasses = presets.gradientClasses(near);
    steepest = presets.t3();
    step = header.interleave() == BY_SAMPLE ? components : 1;
  }

  @Override
  public void decode(BitReader bits, int firstRow, int endRow) throws IOException {
    var model = new LsModel(bits, presets, near);
    Lines[] groups = new Lines[header.components().size() / step];
    for (int n = 0; n < groups.length; n++) {
      groups[n] = new Lines(bits, model);
    }
    for (int y = firstRow; y < endRow; y++) {
      for (int group = 0; group < groups.length; group++) {
        int[] line = groups[group].next();
        for (int n = 0; n < step; n++) {
          frame.putRow(y, header.components().get(group + n), line, step + n, step);
        }
      }
      bits.checkNotOverrun();
    }
  }

  private int classOf(int gradient) {
    return gradientClasses[steepest + Math.max(-steepest, Math.min(gradient, steepest))];
  }

  /** The lines of the components that are coded together, with a pixel of margin at each end. */
  private final class Lines {
    private final BitReader bits;
    private final LsModel model;
    private final int end = (frame.columns() + 1) * step;
    private int[] above = new int[end + step];
    private int[] line = new int[end + step];
    private int runIndex;

    Lines(BitReader bits, LsModel model) {
      this.bits = bits;
      this.model = model;
    }

    int[] next() throws IOException {
      int[] spare = above;
      above = line;
      line = spare;
      System.arraycopy(above, step, line, 0, step);
      System.arraycopy(above, end - step, above, end, step);
      int at = step;
      while (at < end) {
        int context = context(at);
        if (context == 0 && startsRun(at)) {
          at = readRun(at);
        } else {
          line[at] = model.regular(context, predict(at));
          at++;
        }
      }
      return line;
    }

    private int context(int at) {
      int up = above[at];
      int corner = above[at - step];
      return 81 * classOf(above[at + step] - up)
          + 9 * classOf(up - corner)
          + classOf(corner - line[at - step]);
    }

    private int predict(int at) {
      int left = line[at - step];
      int up = above[at];
      int plane = left + up - above[at - step];
      return Math.max(Math.min(left, up), Math.min(plane, Math.max(left, up)));
    }

    private boolean startsRun(int at) {
      boolean flat = at % step == 0;
      for (int n = 1; flat && n < step; n++) {
        flat = context(at + n) == 0;
      }
      return flat;
    }

    private int readRun(int start) throws IOException {
      int at = start;
      while (bits.read(1) == 1) {
        int stop = at + (step << RUN_ORDERS[runIndex]);
        if (stop <= end && runIndex < RUN_ORDERS.length - 1) {
          runIndex++;
        }
        at = repeat(at, Math.min(stop, end));
        if (at == end) {
          return end;
        }
      }
      int order = RUN_ORDERS[runIndex];
      int stop = at + step * bits.read(order);
      if (stop >= end) {
        throw bits.badCode();
      }
      for (at = repeat(at, stop); at < stop + step; at++) {
        int left = line[at - step];
        boolean alike = step == 1 && Math.abs(left - above[at]) <= near;
        line[at] = model.interruption(left, above[at], alike, order + 1);
      }
      runIndex = Math.max(0, runIndex - 1);
      return at;
    }

    private int repeat(int from, int to) {
      for (int at = from; at < to; at++) {
        line[at] = line[at - step];
      }
      return to;
    }
  }
}
