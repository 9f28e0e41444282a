package io.voxray.io.formats.dicom.codecs;

import java.io.IOException;

/**
 * The adaptive Golomb coding of JPEG-LS, which turns a prediction into a sample (T.87, annex A).
 */
final class LsModel {
  private static final int REGULAR_CONTEXTS = 365;

  /** What has been seen in one kind of neighbourhood. The letters are those of the standard. */
  private static final class Context {
    long magnitudes; // A
    int bias; // B
    int correction; // C
    int count = 1; // N
    int negatives; // Nn
  }

  private final Context[] contexts = new Context[REGULAR_CONTEXTS + 2];
  private final BitReader bits;
  private final int maxValue;
  private final int reset;
  private final int near;
  private final int step;
  private final int range;
  private final int escapeBits;
  private final int longestCode;

  LsModel(BitReader bits, LsPresets presets, int near) {
    this.bits = bits;
    this.near = near;
    maxValue = presets.maxValue();
    reset = presets.reset();
    step = 2 * near + 1;
    range = (maxValue + 2 * near) / step + 1;
    escapeBits = bitLength(range - 1);
    int depth = Math.max(2, bitLength(maxValue));
    longestCode = 2 * (depth + Math.max(8, depth));
    for (int n = 0; n < contexts.length; n++) {
      contexts[n] = new Context();
      contexts[n].magnitudes = Math.max(2, (range + 32) / 64);
    }
  }

  /** Reads a sample outside a run. A negative context is the mirror image of a positive one. */
  int regular(int signedContext, int prediction) throws IOException {
    int sign = (signedContext >> 31) | 1;
    Context context = contexts[sign * signedContext];
    int order = golombOrder(context.count, context.magnitudes);
    int mapped = readGolomb(order, longestCode);
    int error = (mapped >> 1) ^ -(mapped & 1);
    if (order == 0 && near == 0 && 2 * context.bias <= -context.count) {
      error = ~error;
    }
    int corrected = clamp(prediction + sign * context.correction);
    learn(context, error);
    return reconstruct(corrected, sign * error);
  }

  /**
   * Reads the sample that ends a run.
   *
   * @param alike whether the neighbours are taken as equal, so that the error cannot be 0
   * @param spent the bits of the longest code that the run's length has used
   */
  int interruption(int left, int up, boolean alike, int spent) throws IOException {
    int type = alike ? 1 : 0;
    Context context = contexts[REGULAR_CONTEXTS + type];
    int order = golombOrder(context.count, context.magnitudes + (alike ? context.count / 2 : 0));
    int mapped = readGolomb(order, longestCode - spent);
    int magnitude = (mapped + type + 1) >> 1;
    boolean oddIsNegative = order != 0 || 2 * context.negatives >= context.count;
    int error = oddIsNegative == (((mapped + type) & 1) != 0) ? -magnitude : magnitude;
    context.negatives += error < 0 ? 1 : 0;
    context.magnitudes += (mapped + 1 - type) >> 1;
    tally(context);
    return alike ? reconstruct(left, error) : reconstruct(up, left > up ? -error : error);
  }

  private void learn(Context context, int error) {
    context.magnitudes += Math.abs(error);
    context.bias += error * step;
    tally(context);
    if (context.bias <= -context.count) {
      context.bias = Math.max(context.bias + context.count, 1 - context.count);
      context.correction = Math.max(context.correction - 1, Byte.MIN_VALUE);
    } else if (context.bias > 0) {
      context.bias = Math.min(context.bias - context.count, 0);
      context.correction = Math.min(context.correction + 1, Byte.MAX_VALUE);
    }
  }

  private void tally(Context context) {
    if (context.count == reset) {
      context.magnitudes >>= 1;
      context.bias >>= 1;
      context.negatives >>= 1;
      context.count >>= 1;
    }
    context.count++;
  }

  /** Returns the least k for which {@code count << k} reaches {@code sum}. */
  private static int golombOrder(long count, long sum) {
    int order = Math.max(0, Long.numberOfLeadingZeros(count) - Long.numberOfLeadingZeros(sum));
    return order + (int) (((count << order) - sum) >>> 63);
  }

  private int readGolomb(int order, int longest) throws IOException {
    int zeros = Integer.numberOfLeadingZeros(bits.peek());
    if (zeros == Integer.SIZE) {
      bits.skip(zeros);
      zeros += Integer.numberOfLeadingZeros(bits.peek());
    }
    bits.skip(zeros % Integer.SIZE + 1);
    int escape = longest - escapeBits - 1;
    int value = zeros < escape ? (zeros << order) + bits.read(order) : bits.read(escapeBits) + 1;
    if (zeros > escape || value > range) {
      throw bits.badCode();
    }
    return value;
  }

  private int reconstruct(int prediction, int error) {
    int value = prediction + error * step;
    if (value < -near) {
      value += range * step;
    } else if (value > maxValue + near) {
      value -= range * step;
    }
    return clamp(value);
  }

  private int clamp(int value) {
    return Math.max(0, Math.min(value, maxValue));
  }

  private static int bitLength(int value) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(value);
  }
}
