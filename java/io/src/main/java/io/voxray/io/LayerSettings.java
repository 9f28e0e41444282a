package io.voxray.io;

import io.voxray.ClipPlane;
import io.voxray.ColorMap;
import io.voxray.Crop;
import io.voxray.Curve;
import io.voxray.Layer;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.Rgb;
import io.voxray.Volume;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a scene file says about a layer.
 *
 * @param look its colour, opacity and mode count only where they are {@code given}
 */
record LayerSettings(
    Source source, Look look, Given given, Optional<Crop> crop, List<ClipPlane> clipPlanes) {
  static final Look PLAIN = Look.of(ColorMap.of(0, Rgb.WHITE), Curve.ONE);

  record Source(VolumeReference volume, OptionalInt channel, int time) {}

  record Given(boolean color, boolean opacity, boolean mode) {}

  static LayerSettings of(Source source) {
    return new LayerSettings(
        source, PLAIN, new Given(false, false, false), Optional.empty(), List.of());
  }

  static LayerSettings of(Source source, Layer layer) {
    boolean whole = layer.crop().equals(Crop.whole(layer.volume().grid()));
    Optional<Crop> crop = whole ? Optional.empty() : Optional.of(layer.crop());
    return new LayerSettings(
        source, layer.look(), new Given(true, true, true), crop, layer.clipPlanes());
  }

  LayerSettings withSource(Source source) {
    return new LayerSettings(source, look, given, crop, clipPlanes);
  }

  Layer toLayer(Volume voxels, LoadOptions options) {
    Look chosen =
        options
            .preset()
            .map(preset -> preset.lookFor(voxels))
            .orElseGet(() -> ownLook(voxels, options.mode()));
    chosen = options.mode().map(chosen::withMode).orElse(chosen);
    if (chosen.mode() == Mode.ISO && chosen.isoValue().isEmpty()) {
      chosen = chosen.withIsoValue(Look.suggestedFor(voxels, Mode.ISO).isoValue().orElseThrow());
    }
    Layer layer = Layer.of(voxels, chosen).withClipPlanes(clipPlanes.toArray(ClipPlane[]::new));
    return crop.map(layer::withCrop).orElse(layer);
  }

  private Look ownLook(Volume voxels, Optional<Mode> mode) {
    if (given.color && given.opacity) {
      return look;
    } else if (given.color || given.opacity) {
      Look suggested = Look.suggestedFor(voxels, mode.orElse(look.mode()));
      return given.color
          ? look.withOpacity(suggested.opacity())
          : look.withColor(suggested.color());
    }
    Optional<Mode> wanted = mode.or(() -> Optional.of(look.mode()).filter(own -> given.mode));
    return overlaid(
        wanted.map(m -> Look.suggestedFor(voxels, m)).orElseGet(() -> Look.suggestedFor(voxels)));
  }

  /** Returns a suggested look with whatever else the file says. */
  private Look overlaid(Look suggested) {
    Look both = look.shading().map(suggested::withShading).orElse(suggested);
    if (look.interpolation() != PLAIN.interpolation()) {
      both = both.withInterpolation(look.interpolation());
    }
    if (!look.gradientOpacity().equals(PLAIN.gradientOpacity())) {
      both = both.withGradientOpacity(look.gradientOpacity());
    }
    if (look.opacityUnitDistance().isPresent()) {
      both = both.withOpacityUnitDistance(look.opacityUnitDistance().getAsDouble());
    }
    if (look.isoValue().isPresent()) {
      both = both.withIsoValue(look.isoValue().getAsDouble());
    }
    return look.step().isPresent() ? both.withStep(look.step().getAsDouble()) : both;
  }
}
