package io.voxray.pictures;

import io.voxray.Camera;
import io.voxray.ClipPlane;
import io.voxray.ColorMap;
import io.voxray.Crop;
import io.voxray.Curve;
import io.voxray.Grid;
import io.voxray.Layer;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.Rgb;
import io.voxray.Shading;
import io.voxray.Vec3;
import io.voxray.Volume;
import io.voxray.VoxelType;
import io.voxray.testing.Formula;
import io.voxray.testing.View;
import java.util.SplittableRandom;
import java.util.function.BiFunction;

/**
 * A seeded volume that is mostly empty, with what skipping loses first: sheets one voxel thick and
 * single voxels. A smooth ball gives long steps a chance.
 */
final class RandomScene {
  /** How contents from 0 to 1 are stored. */
  private record Scale(VoxelType type, double zero, double span) {
    double of(double content) {
      return zero + span * content;
    }
  }

  private static final Scale[] SCALES = {
    new Scale(VoxelType.UINT8, 0, 255),
    new Scale(VoxelType.INT16, -1024, 4000),
    new Scale(VoxelType.FLOAT32, -0.002, 0.01),
    new Scale(VoxelType.UINT16, 0, 65_535),
    new Scale(VoxelType.INT8, -128, 255)
  };

  private final SplittableRandom random;
  private final Mode mode;
  private final Scale scale;
  private final Grid grid;
  private final Vec3 focus;
  final Formula voxels;
  final View view;

  RandomScene(int seed, Mode mode) {
    this(seed, mode, (grid, focus) -> grid);
  }

  private RandomScene(int seed, Mode mode, BiFunction<Grid, Vec3, Grid> place) {
    this.mode = mode;
    random = new SplittableRandom(seed * 8L + mode.name().hashCode());
    Scale rising = SCALES[seed % SCALES.length];
    // The smallest value stands out only where the features are darker than the background.
    scale = mode == Mode.MINIP ? new Scale(rising.type, rising.of(1), -rising.span) : rising;
    Grid anywhere = randomGrid();
    focus = randomIndex(anywhere, 0.3, 0.7);
    grid = place.apply(anywhere, focus);
    voxels = randomVoxels();
    view = new View(randomCamera(), 45, 30);
  }

  /** Returns another volume, with voxels of a like size, that overlaps this one in its view. */
  RandomScene overlapping(int seed, Mode mode) {
    return new RandomScene(
        seed,
        mode,
        (other, otherFocus) -> {
          Vec3 spacing =
              other.spacing().times(between(0.8, 1.5) * grid.voxelSize() / other.voxelSize());
          Grid sized = other.withSpacing(spacing.x(), spacing.y(), spacing.z());
          return sized.withOrigin(
              sized.origin().plus(grid.toWorld(focus)).minus(sized.toWorld(otherFocus)));
        });
  }

  private Grid randomGrid() {
    Vec3 i = direction();
    Vec3 j = i.cross(direction()).unit();
    Vec3 k = i.cross(j).times(random.nextBoolean() ? 1 : -1).plus(j.times(between(0, 0.4)));
    double size = Math.pow(10, between(-2, 2));
    return Grid.of(random.nextInt(17, 70), random.nextInt(17, 70), random.nextInt(17, 70))
        .withAxes(i, j, k)
        .withSpacing(size, size * between(0.7, 1.4), size * between(0.7, 2))
        .withOrigin(direction().times(200 * size));
  }

  private Formula randomVoxels() {
    Vec3 ball = focus.plus(direction().times(8));
    double radius = between(5, 12);
    Vec3 sheets = randomIndex(0, 1);
    Formula.Values specks = Formula.noise(random.nextInt());
    Formula.Values thinning = Formula.noise(random.nextInt());
    return new Formula(
        grid,
        scale.type,
        (i, j, k) -> {
          boolean speck = specks.at(i, j, k) == 0 && thinning.at(i, j, k) < 64;
          boolean sheet =
              (i == (int) sheets.x() && j > sheets.y()) || (k == (int) sheets.z() && i < focus.x());
          double smooth = Math.max(0, 1 - new Vec3(i, j, k).minus(ball).length() / radius);
          return scale.of(Math.max(speck ? 1 : sheet ? 0.7 : 0, smooth));
        });
  }

  private Camera randomCamera() {
    Vec3 target = grid.toWorld(focus);
    double voxel = grid.voxelSize();
    return switch (random.nextInt(4)) {
      case 0 -> Camera.perspective(grid.toWorld(randomIndex(0, 1)), target, direction(), 70);
      case 1 -> Camera.orthographic(eye(target), target, direction(), voxel * between(12, 60));
      default -> Camera.perspective(eye(target), target, direction(), between(6, 30));
    };
  }

  private Vec3 eye(Vec3 target) {
    return target.plus(direction().times(120 * grid.voxelSize()));
  }

  /** Returns the volume with a new random look at the default step, and perhaps cut. */
  Layer layer(Volume volume) {
    Layer layer = Layer.of(volume, randomLook());
    if (random.nextInt(3) == 0) {
      layer = layer.withCrop(new Crop(randomIndex(-0.1, 0.3), randomIndex(0.7, 1.1)));
    }
    if (random.nextInt(3) == 0) {
      Vec3 normal = direction();
      Vec3 point = grid.toWorld(focus).minus(normal.times(6 * grid.voxelSize()));
      layer = layer.withClipPlanes(new ClipPlane(point, normal));
    }
    return layer;
  }

  private Look randomLook() {
    double low = Math.min(scale.of(0), scale.of(1));
    double span = Math.abs(scale.span);
    Curve opacity =
        mode == Mode.COMPOSITE || mode == Mode.ADDITIVE
            ? Curve.of(low + span * between(0.02, 0.2), 0)
                .to(low + span * 0.6, between(0.1, 0.5))
                .to(low + span, between(0, 0.8))
            : Curve.of(low, between(0.3, 1)).to(low + span, between(0.3, 1));
    ColorMap colors = ColorMap.of(low, color()).to(low + span / 2, color()).to(low + span, color());
    Look look = Look.of(colors, opacity).withMode(mode).withIsoValue(scale.of(between(0.15, 0.5)));
    if (random.nextInt(3) > 0) {
      look = look.withShading(new Shading(0.3, between(0.3, 0.8), between(0, 0.3), between(2, 12)));
    }
    if (random.nextInt(4) == 0) {
      look = look.withGradientOpacity(Curve.of(0, 0.2).to(0.3 * span / grid.voxelSize(), 1));
    }
    return look;
  }

  /** Returns a step from a third of a voxel to more than one. */
  double step() {
    return grid.voxelSize() * between(0.3, 1.2);
  }

  private Vec3 randomIndex(double low, double high) {
    return randomIndex(grid, low, high);
  }

  private Vec3 randomIndex(Grid grid, double low, double high) {
    return new Vec3(
        grid.width() * between(low, high),
        grid.height() * between(low, high),
        grid.depth() * between(low, high));
  }

  private Vec3 direction() {
    return new Vec3(between(-1, 1), between(-1, 1), between(-1, 1)).unit();
  }

  private Rgb color() {
    return new Rgb(between(0, 1), between(0, 1), between(0, 1));
  }

  private double between(double low, double high) {
    return random.nextDouble(low, high);
  }
}
