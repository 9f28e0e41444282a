package io.voxray.pictures;

import static io.voxray.testing.Looks.through;

import io.voxray.ClipPlane;
import io.voxray.ColorMap;
import io.voxray.Curve;
import io.voxray.Grid;
import io.voxray.Layer;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.Shading;
import io.voxray.Vec3;
import io.voxray.VoxelSource;
import io.voxray.testing.View.Ray;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One layer's part of the formulas in {@link ReferenceMarcher}. It must have no transform. */
final class ReferenceLayer {
  /** Matter, or a surface, that is {@code t} along a ray. */
  record Sample(double t, Vec3 color, double opacity) {}

  private final Layer layer;
  private final Look look;
  private final Grid grid;
  private final ReferenceSampler sampler;

  /** The gradients of the three indices in the world: the rows of the grid's inverse. */
  private final Vec3[] duals;

  ReferenceLayer(Layer layer, VoxelSource voxels) throws IOException {
    this.layer = layer;
    look = layer.look();
    grid = voxels.grid();
    sampler = ReferenceSampler.of(voxels, look.interpolation());
    double perVolume = 1 / grid.axisI().dot(grid.axisJ().cross(grid.axisK()));
    duals =
        new Vec3[] {
          grid.axisJ().cross(grid.axisK()).times(perVolume),
          grid.axisK().cross(grid.axisI()).times(perVolume),
          grid.axisI().cross(grid.axisJ()).times(perVolume)
        };
  }

  /** Returns the part of a ray that is kept, with each sample's voxel index moved. */
  Optional<Passage> passage(Ray ray, double step, UnaryOperator<Vec3> move) {
    double enter = 0;
    double leave = Double.POSITIVE_INFINITY;
    for (ClipPlane plane : boundaries()) {
      double height = ray.origin().minus(plane.point()).dot(plane.normal());
      double climb = ray.direction().dot(plane.normal());
      if (climb > 0) {
        enter = Math.max(enter, -height / climb);
      } else if (climb < 0) {
        leave = Math.min(leave, -height / climb);
      } else if (height < 0) {
        return Optional.empty();
      }
    }
    return enter < leave
        ? Optional.of(new Passage(ray, enter, leave, step, move))
        : Optional.empty();
  }

  private List<ClipPlane> boundaries() {
    List<ClipPlane> planes = new ArrayList<>(layer.clipPlanes());
    Vec3 first = new Vec3(-0.5, -0.5, -0.5);
    Vec3 last = first.plus(new Vec3(grid.width(), grid.height(), grid.depth()));
    for (Vec3 dual : duals) {
      planes.add(new ClipPlane(grid.toWorld(first), dual));
      planes.add(new ClipPlane(grid.toWorld(layer.crop().min()), dual));
      planes.add(new ClipPlane(grid.toWorld(last), dual.times(-1)));
      planes.add(new ClipPlane(grid.toWorld(layer.crop().max()), dual.times(-1)));
    }
    return planes;
  }

  /** One ray's way through this layer. */
  final class Passage {
    final double enter;
    final double leave;
    private final Ray ray;
    private final double step;
    private final UnaryOperator<Vec3> move;

    Passage(Ray ray, double enter, double leave, double step, UnaryOperator<Vec3> move) {
      this.ray = ray;
      this.enter = enter;
      this.leave = leave;
      this.step = step;
      this.move = move;
    }

    Mode mode() {
      return look.mode();
    }

    Light projection() {
      double value =
          switch (mode()) {
            case MIP -> valuesAtWholeSteps().max().orElseThrow();
            case MINIP -> valuesAtWholeSteps().min().orElseThrow();
            case AVERAGE -> steps().mapToDouble(this::integral).sum() / (leave - enter);
            default -> throw new IllegalArgumentException("there is no reference for " + mode());
          };
      return Light.NONE.then(color(value), level(look.opacity(), value));
    }

    Stream<Sample> crossings() {
      return steps().boxed().flatMap(n -> look.isoValues().stream().flatMap(v -> crossing(n, v)));
    }

    /** Returns the matter at a point, with the opacity that a given length of it has. */
    Sample matter(double t, double length) {
      double value = value(t);
      double opacity = level(look.opacity(), value);
      if (opacity <= 0) {
        return new Sample(t, Vec3.ZERO, 0);
      }
      Vec3 gradient = gradient(index(t));
      opacity *= level(look.gradientOpacity(), gradient.length());
      double units = length / look.opacityUnitDistance().orElse(grid.voxelSize());
      return new Sample(t, lit(color(value), gradient), through(units, opacity));
    }

    private IntStream steps() {
      return IntStream.range(0, (int) Math.ceil((leave - enter) / step));
    }

    private double start(int n) {
      return Math.min(enter + n * step, leave);
    }

    private double integral(int n) {
      return value((start(n) + start(n + 1)) / 2) * (start(n + 1) - start(n));
    }

    private DoubleStream valuesAtWholeSteps() {
      return IntStream.rangeClosed(1, Math.max(1, (int) ((leave - enter) / step)))
          .mapToDouble(n -> value(start(n)));
    }

    private Stream<Sample> crossing(int n, double value) {
      double before = value(start(n)) - value;
      double after = value(start(n + 1)) - value;
      if ((before < 0) == (after < 0)) {
        return Stream.empty();
      }
      double t = start(n) + (start(n + 1) - start(n)) * before / (before - after);
      return Stream.of(
          new Sample(t, lit(color(value), gradient(index(t))), level(look.opacity(), value)));
    }

    private Vec3 lit(Vec3 color, Vec3 gradient) {
      if (look.shading().isEmpty()) {
        return color;
      }
      Shading shading = look.shading().get();
      double facing = gradient.length() == 0 ? 0 : Math.abs(gradient.unit().dot(ray.direction()));
      double glint =
          shading.specular() * Math.pow(Math.max(0, 2 * facing * facing - 1), shading.shininess());
      Vec3 matt = color.times(shading.ambient() + shading.diffuse() * facing);
      return new Vec3(
          Math.min(1, matt.x() + glint),
          Math.min(1, matt.y() + glint),
          Math.min(1, matt.z() + glint));
    }

    private double value(double t) {
      return sampler.at(index(t));
    }

    private Vec3 index(double t) {
      Vec3 offset = ray.at(t).minus(grid.origin());
      return sampler.clamped(
          move.apply(new Vec3(offset.dot(duals[0]), offset.dot(duals[1]), offset.dot(duals[2]))));
    }
  }

  private Vec3 gradient(Vec3 index) {
    Vec3 sum = Vec3.ZERO;
    for (int axis = 0; axis < 3; axis++) {
      Vec3 one = new Vec3(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0);
      sum =
          sum.plus(
              duals[axis].times((sampler.at(index.plus(one)) - sampler.at(index.minus(one))) / 2));
    }
    return sum;
  }

  private Vec3 color(double value) {
    List<ColorMap.Point> points = look.color().points();
    Vec3 color = Light.channels(points.get(0).color());
    for (int n = 1; n < points.size(); n++) {
      ColorMap.Point from = points.get(n - 1);
      ColorMap.Point to = points.get(n);
      Vec3 change = Light.channels(to.color()).minus(Light.channels(from.color()));
      color = color.plus(change.times(progress(from.value(), to.value(), value)));
    }
    return color;
  }

  private static double level(Curve curve, double value) {
    double level = curve.points().get(0).level();
    for (int n = 1; n < curve.points().size(); n++) {
      Curve.Point from = curve.points().get(n - 1);
      Curve.Point to = curve.points().get(n);
      level += (to.level() - from.level()) * progress(from.value(), to.value(), value);
    }
    return level;
  }

  private static double progress(double from, double to, double value) {
    return value >= to ? 1 : value <= from ? 0 : (value - from) / (to - from);
  }
}
