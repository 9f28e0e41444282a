package io.voxray.io.formats.dicom.codecs;

import java.io.IOException;
import java.nio.ByteBuffer;

/** A canonical Huffman code, as a JPEG stream defines it. */
final class HuffmanTable {
  private static final int LONGEST = 16;
  private static final int QUICK_BITS = 9;

  /** For each length, the first 16 bits that start with no code of that length or less. */
  private final int[] limits = new int[LONGEST + 1];

  /** For each length, what turns a code into the index of its symbol. */
  private final int[] offsets = new int[LONGEST + 1];

  /** The symbol, and above it the length, for each start that holds a whole code; else 0. */
  private final short[] quick = new short[1 << QUICK_BITS];

  private final byte[] symbols;

  HuffmanTable(ByteBuffer segment) throws IOException {
    int total = 0;
    for (int length = 1; length <= LONGEST; length++) {
      int count = segment.get() & 0xFF;
      offsets[length] = total - (limits[length - 1] >> (LONGEST - length));
      limits[length] = limits[length - 1] + (count << (LONGEST - length));
      total += count;
    }
    Faults.require(limits[LONGEST] <= 1 << LONGEST, "a Huffman table has too many codes");
    symbols = new byte[total];
    segment.get(symbols);
    for (int start = 0; start < limits[QUICK_BITS] >> (LONGEST - QUICK_BITS); start++) {
      quick[start] = (short) search(start << (LONGEST - QUICK_BITS));
    }
  }

  int read(BitReader bits) throws IOException {
    int next = bits.peek() >>> (Integer.SIZE - LONGEST);
    int found = quick[next >> (LONGEST - QUICK_BITS)];
    if (found == 0) {
      if (next >= limits[LONGEST]) {
        throw bits.badCode();
      }
      found = search(next);
    }
    bits.skip(found >> Byte.SIZE);
    return found & 0xFF;
  }

  private int search(int next) {
    int length = 1;
    while (next >= limits[length]) {
      length++;
    }
    return (length << Byte.SIZE) | (symbols[offsets[length] + (next >> (LONGEST - length))] & 0xFF);
  }
}
