package io.voxray;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How voxel values become light: the transfer function, the mode and the lighting. A look belongs
 * to no volume, so one can serve many.
 *
 * <pre>{@code
 * Look bone =
 *     Look.of(ColorMap.of(100, Rgb.hex(0xB34033)).to(900, Rgb.WHITE), Curve.of(130, 0).to(450, 0.7))
 *         .withShading(Shading.DEFAULT);
 * }</pre>
 */
public final class Look {
  private record Fields(
      ColorMap color,
      Curve opacity,
      OptionalDouble opacityUnitDistance,
      Curve gradientOpacity,
      Optional<Shading> shading,
      Mode mode,
      OptionalDouble isoValue,
      Interpolation interpolation,
      OptionalDouble step) {
    Fields {
      Objects.requireNonNull(color, "color");
      Objects.requireNonNull(opacity, "opacity");
      Objects.requireNonNull(gradientOpacity, "gradientOpacity");
      Objects.requireNonNull(shading, "shading");
      Objects.requireNonNull(mode, "mode");
      Objects.requireNonNull(interpolation, "interpolation");
      opacityUnitDistance.ifPresent(distance -> Check.positive("opacityUnitDistance", distance));
      step.ifPresent(distance -> Check.positive("step", distance));
      isoValue.ifPresent(level -> Check.finite("isoValue", level));
    }
  }

  private final Fields fields;

  private Look(Fields fields) {
    this.fields = fields;
  }

  /** Returns an unlit, composite look with linear interpolation. */
  public static Look of(ColorMap color, Curve opacity) {
    return new Look(
        new Fields(
            color,
            opacity,
            OptionalDouble.empty(),
            Curve.ONE,
            Optional.empty(),
            Mode.COMPOSITE,
            OptionalDouble.empty(),
            Interpolation.LINEAR,
            OptionalDouble.empty()));
  }

  /**
   * Returns a look that suits a volume, judged by its {@link Hints} and its histogram: bone for CT,
   * a maximum projection for PET and fluorescence, and a lit surface for most else.
   */
  public static Look suggestedFor(Volume volume) {
    return new SuggestedLook(volume).best();
  }

  /** Returns a look that suits a volume in a given mode. */
  public static Look suggestedFor(Volume volume, Mode mode) {
    return new SuggestedLook(volume).in(mode);
  }

  /** Returns the colour of each voxel value. */
  public ColorMap color() {
    return fields.color();
  }

  /** Returns the opacity of each voxel value. */
  public Curve opacity() {
    return fields.opacity();
  }

  /**
   * Returns the thickness of matter that has that opacity, in {@link Mode#COMPOSITE}; if empty,
   * {@link Grid#voxelSize()}.
   */
  public OptionalDouble opacityUnitDistance() {
    return fields.opacityUnitDistance();
  }

  /**
   * Returns a factor on the opacity for each gradient magnitude, in values per unit of length, in
   * {@link Mode#COMPOSITE}.
   */
  public Curve gradientOpacity() {
    return fields.gradientOpacity();
  }

  /** Returns the lighting of {@link Mode#COMPOSITE} and {@link Mode#ISO}; if empty, none. */
  public Optional<Shading> shading() {
    return fields.shading();
  }

  /** Returns how a ray's values are combined. */
  public Mode mode() {
    return fields.mode();
  }

  /**
   * Returns the level that {@link Mode#ISO} draws. A {@link Layer} refuses that mode without one.
   */
  public OptionalDouble isoValue() {
    return fields.isoValue();
  }

  /** Returns how values are read between voxel centres. */
  public Interpolation interpolation() {
    return fields.interpolation();
  }

  /** Returns the distance between samples; if empty, Voxray chooses it along each ray. */
  public OptionalDouble step() {
    return fields.step();
  }

  /** Returns this look with other colours. */
  public Look withColor(ColorMap color) {
    return with(draft -> draft.color = color);
  }

  /** Returns this look with other opacities. */
  public Look withOpacity(Curve opacity) {
    return with(draft -> draft.opacity = opacity);
  }

  /** Returns this look with its opacities meant for matter of the given thickness. */
  public Look withOpacityUnitDistance(double distance) {
    return with(draft -> draft.opacityUnitDistance = OptionalDouble.of(distance));
  }

  /** Returns this look with its opacity scaled by a function of the gradient's magnitude. */
  public Look withGradientOpacity(Curve factor) {
    return with(draft -> draft.gradientOpacity = factor);
  }

  /** Returns this look, lit. */
  public Look withShading(Shading shading) {
    return with(draft -> draft.shading = Optional.of(shading));
  }

  /** Returns this look, unlit. */
  public Look withoutShading() {
    return with(draft -> draft.shading = Optional.empty());
  }

  /** Returns this look in another mode. {@link Mode#ISO} also needs {@link #withIsoValue}. */
  public Look withMode(Mode mode) {
    return with(draft -> draft.mode = mode);
  }

  /** Returns this look with another level for {@link Mode#ISO}. */
  public Look withIsoValue(double value) {
    return with(draft -> draft.isoValue = OptionalDouble.of(value));
  }

  /** Returns this look with another interpolation. */
  public Look withInterpolation(Interpolation interpolation) {
    return with(draft -> draft.interpolation = interpolation);
  }

  /** Returns this look sampled at exactly the given distance, which is slower than the default. */
  public Look withStep(double distance) {
    return with(draft -> draft.step = OptionalDouble.of(distance));
  }

  private Look with(Consumer<Draft> change) {
    Draft draft = new Draft();
    change.accept(draft);
    return draft.toLook();
  }

  /** A mutable copy, so that each method above names only what it changes. */
  private final class Draft {
    ColorMap color = color();
    Curve opacity = opacity();
    OptionalDouble opacityUnitDistance = opacityUnitDistance();
    Curve gradientOpacity = gradientOpacity();
    Optional<Shading> shading = shading();
    Mode mode = mode();
    OptionalDouble isoValue = isoValue();
    Interpolation interpolation = interpolation();
    OptionalDouble step = step();

    Look toLook() {
      return new Look(
          new Fields(
              color,
              opacity,
              opacityUnitDistance,
              gradientOpacity,
              shading,
              mode,
              isoValue,
              interpolation,
              step));
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Look that && fields.equals(that.fields);
  }

  @Override
  public int hashCode() {
    return fields.hashCode();
  }

  @Override
  public String toString() {
    return fields.toString().replaceFirst("Fields", "Look");
  }
}
