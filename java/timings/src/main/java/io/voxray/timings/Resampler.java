package io.voxray.timings;

import io.voxray.Grid;
import io.voxray.Vec3;
import io.voxray.VoxelSource;
import io.voxray.VoxelType;
import io.voxray.Voxels;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Makes volumes of any size from one of 16 bits, by trilinear interpolation. */
final class Resampler {
  private final Grid grid;
  private final float[] values;
  private final VoxelType type;

  Resampler(VoxelSource source) throws IOException {
    grid = source.grid();
    type = source.type();
    values = source.readFloats(grid.region());
  }

  Voxels source(int width, int height, int depth, boolean mirrored) {
    Vec3 spacing = grid(width, height, depth).spacing();
    Grid size =
        new Grid(
                width,
                height,
                depth,
                grid.axisI(),
                grid.axisJ(),
                grid.axisK(),
                grid.origin(),
                grid.unit())
            .withSpacing(spacing.x(), spacing.y(), spacing.z());
    short[][] slices = slices(size);
    for (int n = 0; mirrored && n < depth * height; n++) {
      reverse(slices[n / height], n % height * width, width);
    }
    return Voxels.of(size, type, slices);
  }

  private static void reverse(short[] voxels, int first, int count) {
    short[] row = Arrays.copyOfRange(voxels, first, first + count);
    for (int i = 0; i < count; i++) {
      voxels[first + i] = row[count - 1 - i];
    }
  }

  Grid grid(int width, int height, int depth) {
    Vec3 spacing = grid.spacing();
    return Grid.of(width, height, depth)
        .withSpacing(
            spacing.x() * grid.width() / width,
            spacing.y() * grid.height() / height,
            spacing.z() * grid.depth() / depth);
  }

  short[][] slices(Grid size) {
    return IntStream.range(0, size.depth())
        .parallel()
        .mapToObj(k -> slice(size, k))
        .toArray(short[][]::new);
  }

  private short[] slice(Grid size, int k) {
    short[] slice = new short[size.width() * size.height()];
    float z = k * (grid.depth() - 1f) / size.depth();
    for (int n = 0; n < slice.length; n++) {
      int j = n / size.width();
      float x = (n % size.width()) * (grid.width() - 1f) / size.width();
      float y = j * (grid.height() - 1f) / size.height();
      slice[n] = (short) Math.round(mix(inSlice(x, y, (int) z), inSlice(x, y, (int) z + 1), z));
    }
    return slice;
  }

  private float inSlice(float x, float y, int k) {
    int at = (k * grid.height() + (int) y) * grid.width() + (int) x;
    int above = at + grid.width();
    return mix(mix(values[at], values[at + 1], x), mix(values[above], values[above + 1], x), y);
  }

  private static float mix(float a, float b, float position) {
    return a + (b - a) * (position - (int) position);
  }
}
