package io.voxray.io.formats.dicom.codecs;

import java.io.IOException;
import java.util.Map;

/**
 * A scan of lossless JPEG (ITU-T T.81, annex H). The decoder in TwelveMonkeys gives wrong values
 * for restarts with predictors 2 to 7, and takes colour only at 8 bits.
 */
final class LosslessScan implements Scan {
  /** The size of the one difference that has no bits of its own. */
  private static final int WIDEST = 16;

  private final ScanHeader header;
  private final FrameBuffer frame;
  private final HuffmanTable[] tables;
  private final int firstPrediction;

  LosslessScan(
      ScanHeader header, int precision, Map<Integer, HuffmanTable> defined, FrameBuffer frame)
      throws IOException {
    Faults.require(header.method() >= 1 && header.method() <= 7, "its predictor is unknown");
    Faults.require(header.pointTransform() < precision, "its point transform leaves no bits");
    this.header = header;
    this.frame = frame;
    firstPrediction = 1 << (precision - header.pointTransform() - 1);
    tables = new HuffmanTable[header.tables().size()];
    for (int n = 0; n < tables.length; n++) {
      HuffmanTable table = defined.get(header.tables().get(n) >> 4);
      if (table == null) {
        throw Faults.damaged("a Huffman table is missing");
      }
      tables[n] = table;
    }
  }

  @Override
  public void decode(BitReader bits, int firstRow, int endRow) throws IOException {
    int step = tables.length;
    int[][] rows = new int[2][frame.columns() * step];
    int[] scaled = new int[frame.columns() * step];
    for (int y = firstRow; y < endRow; y++) {
      int[] row = rows[y & 1];
      readDifferences(bits, row);
      bits.checkNotOverrun();
      addPredictions(row, rows[~y & 1], y == firstRow);
      for (int n = 0; n < row.length; n++) {
        scaled[n] = row[n] << header.pointTransform();
      }
      for (int n = 0; n < step; n++) {
        frame.putRow(y, header.components().get(n), scaled, n, step);
      }
    }
  }

  private void readDifferences(BitReader bits, int[] row) throws IOException {
    for (int n = 0, component = 0; n < row.length; n++) {
      int size = tables[component].read(bits);
      component = component + 1 == tables.length ? 0 : component + 1;
      if (size < WIDEST) {
        int value = bits.read(size);
        // A leading 0 marks a negative difference. A branch on it would fail half the time.
        int negative = (2 * value - (1 << size)) >> 31;
        row[n] = value + (negative & (1 - (1 << size)));
      } else if (size == WIDEST) {
        row[n] = 1 << (WIDEST - 1);
      } else {
        throw bits.badCode();
      }
    }
  }

  private void addPredictions(int[] row, int[] above, boolean first) {
    int step = tables.length;
    int predictor = first ? 1 : header.method();
    for (int n = 0; n < step; n++) {
      row[n] = (row[n] + (first ? firstPrediction : above[n])) & 0xFFFF;
    }
    for (int n = step; n < row.length; n++) {
      row[n] = (row[n] + predict(predictor, row[n - step], above[n], above[n - step])) & 0xFFFF;
    }
  }

  private static int predict(int predictor, int left, int up, int corner) {
    return switch (predictor) {
      case 1 -> left;
      case 2 -> up;
      case 3 -> corner;
      case 4 -> left + up - corner;
      case 5 -> left + ((up - corner) >> 1);
      case 6 -> up + ((left - corner) >> 1);
      default -> (left + up) >> 1;
    };
  }
}
