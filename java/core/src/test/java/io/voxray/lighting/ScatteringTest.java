package io.voxray.lighting;

import static io.voxray.lighting.Channel.ALPHA;
import static io.voxray.lighting.Channel.ERRORS;
import static io.voxray.lighting.Channel.RED;
import static io.voxray.lighting.Channel.assertMeans;
import static io.voxray.lighting.Lights.CLAY;
import static io.voxray.lighting.Lights.FRONT;
import static io.voxray.lighting.Lights.X;
import static io.voxray.lighting.Lights.Y;
import static io.voxray.lighting.Lights.Z;
import static io.voxray.lighting.Lights.draw;
import static io.voxray.lighting.Lights.drawOverNothing;
import static io.voxray.lighting.Lights.evenly;
import static io.voxray.lighting.Lights.panorama;
import static io.voxray.lighting.Lights.sun;
import static io.voxray.lighting.Lights.towardsOrigin;
import static io.voxray.lighting.Lights.traced;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.voxray.Backend;
import io.voxray.ClipPlane;
import io.voxray.Curve;
import io.voxray.Environment;
import io.voxray.Grid;
import io.voxray.Labels;
import io.voxray.Layer;
import io.voxray.LengthUnit;
import io.voxray.Lighting;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.PathTracing;
import io.voxray.Renderer;
import io.voxray.Rgb;
import io.voxray.Scene;
import io.voxray.Shading;
import io.voxray.Transform;
import io.voxray.Vec3;
import io.voxray.Volume;
import io.voxray.testing.Backends;
import io.voxray.testing.Formula;
import io.voxray.testing.Looks;
import io.voxray.testing.OnEachBackend;
import io.voxray.testing.Picture;
import io.voxray.testing.Stage;
import io.voxray.testing.View;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Paths carry light as the theory of radiative transfer says. */
class ScatteringTest {
  private static final Grid CUBE = Formula.centered(Grid.of(8, 8, 8));
  private static final View OF_THE_CUBE = towardsOrigin(new Vec3(7, 5, -20), 5);
  private static final Formula NOISE = Formula.bytes(CUBE, Formula.noise(3));
  private static final Shading GLOSSY = new Shading(0.3, 0.7, 0.8, 20);

  private static final Shading MATT = new Shading(0.3, 0.7, 0, 1);
  private static final Grid BLOCK = Formula.centered(Grid.of(24, 24, 24));

  private static final Grid SLAB = Formula.centered(Grid.of(48, 48, 4));
  private static final View OF_THE_SLAB = towardsOrigin(FRONT.times(50), 2);
  private static final int STEPS = 200;

  @OnEachBackend
  void whiteMatterVanishesInEvenLight(Stage stage) {
    Look ramp = Looks.white(Curve.of(60, 0).to(255, 0.9));
    Look shells = Looks.fog(0.7).withMode(Mode.ISO).withIsoValues(100, 160).withShading(GLOSSY);
    Layer fog = stage.solid(CUBE, Looks.fog(0.3));
    Layer iso = stage.layer(NOISE, shells);
    Labels white = Labels.ALL.withColor(1, Rgb.WHITE).withColor(2, Rgb.WHITE).withOpacity(2, 0.5);
    Formula blocks = Formula.bytes(CUBE, (i, j, k) -> (i / 3 + j / 3 + k / 3) % 3);
    assertVanishes(stage, "fog", fog);
    assertVanishes(stage, "glossy noise", stage.layer(NOISE, ramp.withShading(GLOSSY)));
    assertVanishes(stage, "iso-surfaces", iso);
    assertVanishes(stage, "labels", stage.layer(blocks, Look.of(white)));
    assertVanishes(stage, "two layers", fog.withTransform(Transform.rotation(Y, 30)), iso);
  }

  private static void assertVanishes(Stage stage, String what, Layer... layers) {
    for (Environment around : List.of(evenly(0.4), panorama(6, 3, (x, y) -> 0.4))) {
      Picture picture = draw(stage, OF_THE_CUBE, traced(around).withSamples(32), layers);
      RED.assertMean(what + " in " + around, picture, 0.4);
    }
    Picture cover = drawOverNothing(stage, OF_THE_CUBE, traced().withSamples(1), layers);
    assertThat(ALPHA.mean(cover)).as("the cover of %s", what).isGreaterThan(0.5);
  }

  @OnEachBackend
  void aSlabAbsorbsAndScattersOnceByTheFormulasOnAnyGrid(Stage stage) {
    Grid sheared = SLAB.withAxes(new Vec3(1, 0, 0.3), new Vec3(0.4, 1, 0), new Vec3(0.5, -0.3, 1));
    for (Grid shape :
        List.of(
            SLAB,
            SLAB.withSpacing(3, 2, 0.5),
            SLAB.withSpacing(1, 1, 2),
            sheared,
            SLAB.withSpacing(1e-9, 1e-9, 1e-9).withUnit(LengthUnit.METER),
            SLAB.withSpacing(40, 40, 70).withUnit(LengthUnit.NANOMETER))) {
      Grid grid = Formula.centered(shape);
      Vec3 normal = grid.axisI().cross(grid.axisJ()).unit();
      double thickness = grid.depth() * grid.axisK().dot(normal);
      Layer slab = stage.solid(grid, Looks.fog(CLAY, 0.45).withOpacityUnitDistance(thickness / 2));
      double depth = 2 * Looks.extinction(0.45);
      Vec3 eye = new Vec3(0.3, 0.2, -1).unit();
      View view = towardsOrigin(eye.times(20 * thickness), thickness / 2);
      double slant = -1 / eye.dot(normal);
      for (Vec3 light : List.of(new Vec3(-0.6, 0.2, -1), new Vec3(0.1, 0.5, 1))) {
        double cosine = light.unit().dot(normal);
        DoubleUnaryOperator lit = at -> Math.exp(cosine < 0 ? at / cosine : (at - depth) / cosine);
        double scattered =
            integral(at -> slant * Math.exp(-at * slant) * lit.applyAsDouble(at), depth);
        Picture picture = drawOverNothing(stage, view, traced(sun(light, 3)).withBounces(1), slab);
        ALPHA.assertMean(grid.toString(), picture, 1 - Math.exp(-depth * slant));
        assertMeans(
            grid + " lit from " + light, picture, CLAY, albedo -> albedo * 3 / 4 * scattered);
      }
    }
  }

  @OnEachBackend
  void noBounceOnlyAbsorbsAndOneScattersTheEnvironmentOnce(Stage stage) {
    Layer slab = stage.solid(SLAB, Looks.fog(CLAY, 0.35));
    double depth = 4 * Looks.extinction(0.35);
    PathTracing paths = traced(evenly(0.9));
    Picture absorbed =
        draw(stage, OF_THE_SLAB, paths.withBounces(0).withLights(sun(FRONT, 5)), slab);
    assertMeans("no bounce", absorbed, CLAY, albedo -> 0.9 * Math.exp(-depth));

    DoubleUnaryOperator open =
        at -> integral(cosine -> (Math.exp(-at / cosine) + Math.exp((at - depth) / cosine)) / 2, 1);
    double scattered = integral(at -> Math.exp(-at) * open.applyAsDouble(at), depth);
    Picture once = draw(stage, OF_THE_SLAB, paths.withBounces(1), slab);
    assertMeans("one bounce", once, CLAY, albedo -> 0.9 * (Math.exp(-depth) + albedo * scattered));
  }

  @OnEachBackend
  void deepMatterReflectsAsChandrasekharFound(Stage stage) {
    Layer deep = stage.solid(Formula.centered(Grid.of(24, 24, 12)), Looks.fog(CLAY, 0.7));
    assertMeans(
        "even light",
        draw(stage, OF_THE_SLAB, traced(evenly(1)), deep),
        CLAY,
        albedo -> 1 - chandrasekhar(albedo, 1) * Math.sqrt(1 - albedo));
    assertMeans(
        "a sun",
        draw(stage, OF_THE_SLAB, traced(sun(new Vec3(0.8, 0, -0.6), 3)), deep),
        CLAY,
        albedo ->
            3 * albedo / 4 * 0.6 / 1.6 * chandrasekhar(albedo, 1) * chandrasekhar(albedo, 0.6));
  }

  /** Returns the H-function of isotropic scattering, by iterating its integral equation. */
  private static double chandrasekhar(double albedo, double cosine) {
    DoubleUnaryOperator h = any -> 1;
    for (int round = 0; round < 15; round++) {
      double[] last = midpoints(1).map(h).toArray();
      h =
          mu ->
              1
                  / (Math.sqrt(1 - albedo)
                      + albedo
                          / 2
                          * integral(
                              other -> other * last[(int) (other * STEPS)] / (mu + other), 1));
    }
    return h.applyAsDouble(cosine);
  }

  private static double integral(DoubleUnaryOperator function, double end) {
    return midpoints(end).map(function).sum() * end / STEPS;
  }

  private static DoubleStream midpoints(double end) {
    return IntStream.range(0, STEPS).mapToDouble(n -> (n + 0.5) * end / STEPS);
  }

  @OnEachBackend
  void aMattPlaneShowsItsAlbedoTimesTheCosine(Stage stage) {
    Grid sheared =
        Formula.centered(
            Grid.of(16, 16, 16).withAxes(X, new Vec3(0.5, 1, 0), new Vec3(0.3, 0, 1.5)));
    Vec3 tilted = new Vec3(0.3, -0.2, -1).unit();
    Look iso = Looks.fog(CLAY, 1).withMode(Mode.ISO).withIsoValue(0);
    assertMatt(stage, tilted, stage.layer(Formula.inWorld(sheared, tilted::dot), iso));
    assertMatt(stage, tilted, stage.layer(Formula.inWorld(sheared, p -> -p.dot(tilted)), iso));
    Formula half = Formula.bytes(sheared, (i, j, k) -> k < 8 ? 0 : 1);
    assertMatt(stage, FRONT, stage.layer(half, Looks.unlit(Labels.ALL.withColor(1, CLAY))));
  }

  private static void assertMatt(Stage stage, Vec3 normal, Layer plane) {
    Vec3 left = new Vec3(-1, 0.3, -1).unit();
    Vec3 above = new Vec3(0, 1, -0.8).unit();
    PathTracing paths =
        traced(evenly(0.2))
            .withSamples(32)
            .withLights(sun(left, 0.7), sun(above, 0.3), sun(Z, 0.2));
    double light = 0.2 + 0.7 * left.dot(normal) + 0.3 * above.dot(normal);
    assertMeans(
        plane.look().mode().name(),
        draw(stage, OF_THE_SLAB, paths, plane),
        CLAY,
        albedo -> albedo * light);
  }

  @OnEachBackend
  void aCutThroughShadedMatterIsAMattPlaneHoweverNoisyOrEven(Stage stage) {
    Vec3 tilted = new Vec3(0.3, -0.2, -1).unit();
    Look dense = Looks.fog(CLAY, 0.999).withShading(MATT);
    for (Formula voxels :
        List.of(Formula.bytes(BLOCK, Formula.noise(5)), Formula.uniform(BLOCK, 7))) {
      Layer layer = stage.layer(voxels, dense);
      assertMatt(stage, FRONT, layer);
      assertMatt(stage, tilted, layer.withClipPlanes(new ClipPlane(Vec3.ZERO, tilted.times(-1))));
    }
  }

  @OnEachBackend
  void aSurfaceJustBehindAnEmptyFaceKeepsItsOwnNormal(Stage stage) {
    Vec3 tilted = new Vec3(0.3, -0.2, -1).unit();
    Look solid = Looks.fog(CLAY, 1).withOpacity(Curve.of(0, 0).to(0.01, 0.999)).withShading(MATT);
    Layer plane = stage.layer(Formula.inWorld(BLOCK, p -> -p.dot(tilted)), solid);
    assertMatt(stage, tilted, plane.withClipPlanes(new ClipPlane(FRONT.times(1.6), Z)));
  }

  @OnEachBackend
  void aLightOfAnyWidthHasItsStrengthOnASurfaceThatFacesIt(Stage stage) {
    Look iso = Looks.fog(1).withMode(Mode.ISO).withIsoValue(0);
    Layer plane = stage.layer(Formula.inWorld(SLAB, Vec3::z), iso);
    for (double angle : new double[] {0, 15, 60, 180}) {
      PathTracing paths = traced(sun(FRONT, 0.6).withAngle(angle)).withSamples(32);
      RED.assertMean(angle + " degrees", draw(stage, OF_THE_SLAB, paths, plane), 0.6);
    }
  }

  @OnEachBackend
  void aCoatShinesTowardsTheMirrorImageOfTheLight(Stage stage) {
    Look black = Looks.fog(Rgb.BLACK, 1).withMode(Mode.ISO).withIsoValue(0);
    Layer coated = stage.layer(Formula.inWorld(SLAB, Vec3::z), black.withShading(GLOSSY));
    View view = towardsOrigin(new Vec3(30, 0, -40), 2);
    PathTracing opposite = traced(sun(new Vec3(-3, 0, -4), 0.2)).withSamples(4);
    assertThat(RED.mean(draw(stage, view, opposite, coated))).isGreaterThan(0.1);
    assertThat(RED.mean(draw(stage, view, opposite, coated.withLook(black)))).isZero();
    PathTracing beside = opposite.withLights(sun(new Vec3(3, 0, -4), 0.2));
    assertThat(RED.mean(draw(stage, view, beside, coated))).isLessThan(0.01);
  }

  @OnEachBackend
  void noiseFallsAsTheRootOfTheSamples(Stage stage) {
    Layer slab = stage.solid(SLAB, Looks.fog(0.16));
    View view = OF_THE_SLAB.finer(2);
    double cover = Looks.through(4, 0.16);
    for (int samples : new int[] {4, 16, 64}) {
      Picture picture =
          drawOverNothing(stage, view, traced().withBounces(0).withSamples(samples), slab);
      double expected = Math.sqrt(cover * (1 - cover) / samples);
      double error = expected / Math.sqrt(2 * view.width() * view.height());
      assertThat(ALPHA.noise(picture))
          .as("of %d samples", samples)
          .isCloseTo(expected, within(ERRORS * error));
    }
  }

  @Test
  void theBackEndsAgreeWithinTheirNoise() {
    Picture gpu = cinematic(Backend.CUDA, 1);
    Picture cpu = cinematic(Backend.CPU, 2);
    for (Channel channel : Channel.COLORS) {
      Picture halfTheDifference =
          Picture.of(
              16,
              16,
              (x, y) ->
                  Picture.grey(
                      0.5 + (channel.of(gpu.pixel(x, y)) - channel.of(cpu.pixel(x, y))) / 2));
      channel.assertMean("the difference", halfTheDifference, 0.5);
    }
  }

  private static Picture cinematic(Backend backend, int seed) {
    Look look =
        Looks.fog(CLAY, 1).withOpacity(Curve.of(60, 0).to(255, 0.9)).withShading(Shading.DEFAULT);
    try (Renderer renderer = Backends.open(backend);
        Volume volume = renderer.upload(NOISE)) {
      Scene scene = Scene.of(Layer.of(volume, look)).withSeed(seed);
      return OF_THE_CUBE.draw(renderer, scene.withLighting(Lighting.CINEMATIC.withSamples(128)));
    }
  }
}
