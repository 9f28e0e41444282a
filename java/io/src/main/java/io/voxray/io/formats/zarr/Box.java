package io.voxray.io.formats.zarr;

import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The shape of a chunk or of a shard's index, and the order in which its elements are stored. */
final class Box {
  private static final double MOST_ELEMENTS = 0x1p48;

  private final int[] shape;
  private final int[] order;

  /** Takes the dimensions in {@code order} from slowest to fastest. */
  Box(int[] shape, int[] order) throws IOException {
    if (Arrays.stream(shape).asDoubleStream().reduce(1, (a, b) -> a * b) > MOST_ELEMENTS) {
      throw new IOException("chunks of " + Arrays.toString(shape) + " are too large");
    }
    this.shape = shape;
    this.order = order;
  }

  int[] shape() {
    return shape;
  }

  int[] order() {
    return order;
  }

  long count() {
    return Arrays.stream(shape).asLongStream().reduce(1, (a, b) -> a * b);
  }

  /** Returns the place in storage of an element. The box repeats in all directions. */
  long offset(int[] element) {
    long offset = 0;
    for (int d : order) {
      offset = offset * shape[d] + element[d] % shape[d];
    }
    return offset;
  }

  long stride(int dimension) {
    long stride = 1;
    for (int n = order.length - 1; order[n] != dimension; n--) {
      stride *= shape[order[n]];
    }
    return stride;
  }

  /** Returns which of the repeated boxes holds an element. */
  int[] cell(int[] element) {
    return IntStream.range(0, shape.length).map(d -> element[d] / shape[d]).toArray();
  }
}
