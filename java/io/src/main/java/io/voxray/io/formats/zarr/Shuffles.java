package io.voxray.io.formats.zarr;

/** Undoes the filters with which Blosc gathers the like bytes, or bits, of a block's numbers. */
final class Shuffles {
  private Shuffles() {}

  static void undoBytes(byte[] from, byte[] into, int length, int size) {
    int count = length / size;
    for (int place = 0; place < size; place++) {
      int plane = place * count;
      for (int n = 0; n < count; n++) {
        into[n * size + place] = from[plane + n];
      }
    }
    System.arraycopy(from, count * size, into, count * size, length - count * size);
  }

  static void undoBits(byte[] from, byte[] into, int length, int size) {
    // Blosc leaves a block as it is unless its numbers come in eights.
    int count = length / size % Byte.SIZE == 0 ? length / size : 0;
    int eights = count / Byte.SIZE;
    for (int place = 0; place < size; place++) {
      for (int eight = 0; eight < eights; eight++) {
        long square = 0;
        for (int bit = 0; bit < Byte.SIZE; bit++) {
          square |= (from[place * count + bit * eights + eight] & 255L) << (bit * Byte.SIZE);
        }
        square = transpose(square);
        for (int n = 0; n < Byte.SIZE; n++) {
          into[(eight * Byte.SIZE + n) * size + place] = (byte) (square >>> (n * Byte.SIZE));
        }
      }
    }
    System.arraycopy(from, count * size, into, count * size, length - count * size);
  }

  /** Mirrors 8 x 8 bits by swapping the off-diagonal squares of side 1, 2 and 4. */
  private static long transpose(long square) {
    long ones = swap(square, 0x00AA00AA00AA00AAL, 7);
    return swap(swap(ones, 0x0000CCCC0000CCCCL, 14), 0x00000000F0F0F0F0L, 28);
  }

  private static long swap(long bits, long mask, int distance) {
    long differing = (bits ^ (bits >>> distance)) & mask;
    return bits ^ differing ^ (differing << distance);
  }
}
