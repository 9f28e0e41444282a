package io.voxray.testing;

import static org.junit.jupiter.api.Assertions.fail;

import java.nio.FloatBuffer;
import java.util.function.Consumer;

/** An image of values or depths. */
public final class Measures {
  /** A number for each pixel. */
  public interface Numbers {
    double at(int x, int y);
  }

  private final int width;
  private final float[] numbers;

  private Measures(int width, float[] numbers) {
    this.width = width;
    this.numbers = numbers;
  }

  static Measures of(View view, Consumer<FloatBuffer> fill) {
    float[] numbers = new float[view.width() * view.height()];
    fill.accept(FloatBuffer.wrap(numbers));
    return new Measures(view.width(), numbers);
  }

  public double at(int x, int y) {
    return numbers[y * width + x];
  }

  public void assertUniform(double expected, double tolerance) {
    assertMatches((x, y) -> expected, tolerance);
  }

  public void assertMatches(Numbers expected, double tolerance) {
    assertMatches(expected, (x, y) -> tolerance);
  }

  /** NaN and the infinities match only themselves. */
  public void assertMatches(Numbers expected, Numbers tolerance) {
    for (int n = 0; n < numbers.length; n++) {
      int x = n % width;
      int y = n / width;
      double wanted = expected.at(x, y);
      boolean close = Math.abs(at(x, y) - wanted) <= tolerance.at(x, y);
      if (!close && Double.compare(at(x, y), wanted) != 0) {
        fail(
            "pixel (%d, %d) is %s, which is not within %s of %s"
                .formatted(x, y, numbers[n], tolerance.at(x, y), wanted));
      }
    }
  }
}
