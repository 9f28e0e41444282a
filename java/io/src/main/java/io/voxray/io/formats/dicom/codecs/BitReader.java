package io.voxray.io.formats.dicom.codecs;

import java.io.IOException;
import java.nio.ByteBuffer;

/** The coded bits between two JPEG markers. Past their end it gives zeros, until it is checked. */
final class BitReader {
  private final byte[] data;
  private final int end;
  private final int bitsAfterFf;
  private int at;
  private int nextBits = Byte.SIZE;
  private long cache;
  private int cached;

  /**
   * Takes the bytes up to the next marker out of a stream.
   *
   * @param bitsAfterFf how much of the byte after 0xFF is data: 0 bits in JPEG, and 7 in JPEG-LS
   */
  @SuppressWarnings("ByteBufferBackingArray") // the stream wraps a whole array
  BitReader(ByteBuffer stream, int bitsAfterFf) {
    this.data = stream.array();
    this.bitsAfterFf = bitsAfterFf;
    this.at = stream.position();
    this.end = nextMarker(data, at, bitsAfterFf);
    stream.position(end);
  }

  private static int nextMarker(byte[] data, int from, int bitsAfterFf) {
    for (int n = from; n < data.length; n++) {
      if (data[n] == -1 && (n + 1 == data.length || (data[n + 1] & 0xFF) >> bitsAfterFf != 0)) {
        return n;
      }
    }
    return data.length;
  }

  /** Returns the next 32 bits without taking them. */
  int peek() {
    if (cached < Integer.SIZE) {
      fill();
    }
    return (int) (cache >>> (cached - Integer.SIZE));
  }

  /** Takes bits that have been peeked at. */
  void skip(int count) {
    cached -= count;
  }

  /** Takes from 0 to 31 bits. */
  int read(int count) {
    int bits = peek() >>> 1 >>> (Integer.SIZE - 1 - count);
    skip(count);
    return bits;
  }

  private void fill() {
    while (cached <= Long.SIZE - Byte.SIZE) {
      int next = at < end ? data[at] & 0xFF : 0;
      at++;
      cache = (cache << nextBits) | next;
      cached += nextBits;
      nextBits = next == 0xFF ? bitsAfterFf : Byte.SIZE;
    }
  }

  void checkNotOverrun() throws IOException {
    if ((long) (at - end) * Byte.SIZE > cached) {
      throw Faults.truncated();
    }
  }

  /** Refuses more than padding after the last sample: the decoder has then lost its way. */
  void checkUsedUp() throws IOException {
    fill();
    for (int n = at; n < end; n++) {
      Faults.require(data[n] == 0, "data is left after the last pixel");
    }
  }

  /** Returns the fault for bits that mean nothing, which the zeros past the end may be. */
  IOException badCode() {
    return at > end ? Faults.truncated() : Faults.damaged("it has an invalid code");
  }
}
