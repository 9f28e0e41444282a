package io.voxray;

import java.util.List;

/**
 * How a {@link Scene}'s matter and surfaces are lit. Projections and slices never are, and depths,
 * values and picks do not depend on it.
 *
 * <pre>{@code
 * renderer.render(scene.withLighting(Lighting.CINEMATIC), camera, frame);
 * }</pre>
 */
public sealed interface Lighting permits RealTimeLighting, PathTracing {
  /** A white light at the eye, and nothing else. It is the default, and the fastest. */
  RealTimeLighting HEADLIGHT = new RealTimeLighting(1, List.of(), false, 0);

  /** A key light from the upper left, with soft shadows and ambient occlusion, in real time. */
  RealTimeLighting STUDIO =
      HEADLIGHT
          .withHeadlight(0.55)
          .withLights(DirectionalLight.onCamera(new Vec3(-0.6, 0.7, 0.6), Radiance.gray(0.75)))
          .withShadows(true)
          .withAmbientOcclusion(1);

  /** Key, fill and rim lights in a dim room, path traced. */
  PathTracing CINEMATIC =
      PathTracing.in(Environment.of(new Radiance(0.09, 0.1, 0.12)).withVisible(false))
          .withLights(
              DirectionalLight.onCamera(new Vec3(-0.7, 0.6, 0.6), new Radiance(1.7, 1.62, 1.5))
                  .withAngle(18),
              DirectionalLight.onCamera(new Vec3(0.8, -0.1, 0.6), new Radiance(0.14, 0.16, 0.19))
                  .withAngle(60),
              DirectionalLight.onCamera(new Vec3(0.75, 0.4, -0.55), new Radiance(0.85, 0.95, 1.1))
                  .withAngle(30))
          .withBounces(4);

  /** Returns the directional lights: at most {@link Limits#LIGHTS}. */
  List<DirectionalLight> lights();

  /**
   * Returns whether matter blocks the light on its way in. Then all the matter must be on the
   * device at once, and none can be {@linkplain Volume#isStreamed streamed}.
   */
  boolean occludes();

  /**
   * Returns whether this lights a layer. Projections and slices are never lit, and real-time lights
   * need a {@link Shading}.
   */
  boolean reaches(Layer layer);
}
