package io.voxray.viewer.model;

import io.voxray.Layer;
import io.voxray.Lighting;
import io.voxray.Mode;
import io.voxray.Scene;
import io.voxray.Shading;
import java.util.List;
import java.util.Optional;

/** Where a lighting shows, and why it may not. */
public final class Lights {
  private Lights() {}

  /** Returns a scene in a lighting, or as it is if its streamed volumes cannot have that. */
  static Scene on(Scene scene, Lighting lighting) {
    try {
      return scene.withLighting(lighting);
    } catch (IllegalArgumentException streamed) {
      return scene;
    }
  }

  /** Returns why a lighting does not show in a scene, in words for the user. */
  static Optional<String> obstacle(Scene scene, Lighting lighting) {
    if (lighting.equals(Lighting.HEADLIGHT)) {
      return Optional.empty();
    } else if (isRefused(scene, lighting)) {
      return Optional.of(
          "Shown with the headlight: a volume is too large for the device, and shadows need all of"
              + " it there.");
    } else if (matter(scene).isEmpty()) {
      return Optional.of("Projections and slices are never lit. Composite and iso-surfaces are.");
    } else if (reachesNothing(scene, lighting)) {
      return Optional.of("This lights only the layers that have Shading ticked.");
    }
    return Optional.empty();
  }

  /**
   * Sets the lighting. Where it would not show, projections become matter, and that gets shading.
   * Call it off the event thread, as for {@link Modes}.
   */
  static Document choose(Document document, Lighting lighting) {
    Document chosen = document.withLighting(lighting);
    if (lighting.equals(Lighting.HEADLIGHT)) {
      return chosen;
    }
    Document solid =
        solid(chosen.scene()).stream()
            .filter(layer -> layer.look().mode().isProjection())
            .findFirst()
            .map(layer -> Modes.withMode(chosen, chosen.layers().indexOf(layer), Mode.COMPOSITE))
            .orElse(chosen);
    Scene scene = solid.scene();
    if (isRefused(scene, lighting)) {
      return chosen;
    } else if (!reachesNothing(scene, lighting)) {
      return solid;
    }
    List<Layer> matter = matter(scene);
    return solid.withScene(
        scene.withLayers(
            scene.layers().stream()
                .map(layer ->
                    matter.contains(layer)
                        ? layer.withLook(layer.look().withShading(Shading.DEFAULT))
                        : layer)
                .toList()));
  }

  static boolean isRefused(Scene scene, Lighting lighting) {
    return !on(scene, lighting).lighting().equals(lighting);
  }

  private static boolean reachesNothing(Scene scene, Lighting lighting) {
    return scene.layers().stream().noneMatch(lighting::reaches);
  }

  private static List<Layer> matter(Scene scene) {
    return scene.layers().stream().filter(Layer::showsMatter).toList();
  }

  private static List<Layer> solid(Scene scene) {
    return scene.layers().stream().filter(Modes::showsIn3d).toList();
  }
}
