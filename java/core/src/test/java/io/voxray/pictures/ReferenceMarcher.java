package io.voxray.pictures;

import static io.voxray.testing.Looks.extinction;

import io.voxray.Mode;
import io.voxray.Vec3;
import io.voxray.pictures.ReferenceLayer.Passage;
import io.voxray.pictures.ReferenceLayer.Sample;
import io.voxray.testing.View.Ray;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;

/**
 * The rendering formulas in double precision, with no tables, no skipping and no early stop. It
 * shares no code with the renderer.
 *
 * <p>Composite and average take the midpoint of each step. A step ends short at a surface and where
 * a layer begins or ends. The other modes take the ends of the steps.
 */
record ReferenceMarcher(List<ReferenceLayer> layers, double step) {
  /** Returns a ray's pixel over nothing. */
  int trace(Ray ray) {
    return trace(ray, index -> index);
  }

  /** Returns the pixel that a ray would have if each sample's voxel index were moved. */
  int trace(Ray ray, UnaryOperator<Vec3> move) {
    List<Passage> passages =
        layers.stream().flatMap(layer -> layer.passage(ray, step, move).stream()).toList();
    if (passages.stream().allMatch(passage -> passage.mode().isProjection())) {
      return passages.stream().map(Passage::projection).reduce(Light.NONE, Light::plus).pixel();
    }
    List<Sample> samples = new ArrayList<>();
    inMode(Mode.ISO, passages).forEach(passage -> passage.crossings().forEach(samples::add));
    List<Passage> matter = inMode(Mode.COMPOSITE, passages);
    double[] cuts =
        DoubleStream.concat(
                samples.stream().mapToDouble(Sample::t),
                matter.stream().flatMapToDouble(one -> DoubleStream.of(one.enter, one.leave)))
            .sorted()
            .toArray();
    for (int n = 1; n < cuts.length; n++) {
      for (double t = cuts[n - 1]; t < cuts[n]; t += step) {
        double length = Math.min(step, cuts[n] - t);
        mixture(matter, t + length / 2, length).ifPresent(samples::add);
      }
    }
    samples.sort(Comparator.comparingDouble(Sample::t));
    Light light = Light.NONE;
    for (Sample sample : samples) {
      light = light.then(sample.color(), sample.opacity());
    }
    return light.pixel();
  }

  private static List<Passage> inMode(Mode mode, List<Passage> passages) {
    return passages.stream().filter(passage -> passage.mode() == mode).toList();
  }

  private static Optional<Sample> mixture(List<Passage> matter, double t, double length) {
    Vec3 glow = Vec3.ZERO;
    double depth = 0;
    for (Passage passage : matter) {
      if (passage.enter < t && t < passage.leave) {
        Sample own = passage.matter(t, length);
        glow = glow.plus(own.color().times(extinction(own.opacity())));
        depth += extinction(own.opacity());
      }
    }
    return depth > 0
        ? Optional.of(new Sample(t, glow.times(1 / depth), 1 - Math.exp(-depth)))
        : Optional.empty();
  }
}
