package io.voxray.io;

import io.voxray.Camera;
import io.voxray.Limits;
import io.voxray.Rgb;
import java.util.Optional;

/** What a scene file says. It is kept out of {@link SceneFile}'s API so that keys can be added. */
record SceneSettings(
    LayerSettings layer, Optional<Rgb> background, Optional<Camera> camera, Size size) {
  static final int VERSION = 1;

  record Size(int width, int height) {
    static final Size DEFAULT = new Size(1024, 1024);

    Size {
      if (Math.min(width, height) < 1 || Math.max(width, height) > Limits.IMAGE_SIDE) {
        throw new IllegalArgumentException(
            "an image must be from 1 to %s pixels a side, not %s x %s"
                .formatted(Limits.IMAGE_SIDE, width, height));
      }
    }
  }

  static SceneSettings of(LayerSettings layer) {
    return new SceneSettings(layer, Optional.of(Rgb.BLACK), Optional.empty(), Size.DEFAULT);
  }

  SceneSettings withLayer(LayerSettings layer) {
    return new SceneSettings(layer, background, camera, size);
  }
}
