package io.voxray;

import java.util.Arrays;
import java.util.List;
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
      List<Double> isoValues,
      double attenuation,
      Labels labels,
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
      Objects.requireNonNull(labels, "labels");
      Check.notNegative("attenuation", attenuation);
      isoValues.forEach(level -> Check.finite("isoValue", level));
      Check.that(
          isoValues.size() <= Limits.ISO_VALUES,
          "a look takes at most %d iso values, not %d",
          Limits.ISO_VALUES,
          isoValues.size());
    }
  }

  private static final double DEFAULT_ATTENUATION = 0.02;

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
            List.of(),
            DEFAULT_ATTENUATION,
            Labels.ALL,
            Interpolation.LINEAR,
            OptionalDouble.empty()));
  }

  /** Returns a lit look in {@link Mode#LABELS}. */
  public static Look of(Labels labels) {
    return of(ColorMaps.GRAY, Curve.ONE)
        .withMode(Mode.LABELS)
        .withLabels(labels)
        .withShading(Shading.DEFAULT);
  }

  /**
   * Returns opaque greys for a slice or a maximum projection.
   *
   * @param level the value that is middle grey
   * @param width the span of values from black to white
   */
  public static Look window(double level, double width) {
    Check.positive("a window's width", width);
    ValueRange values = new ValueRange(level - width / 2, level + width / 2);
    return of(ColorMaps.GRAY.over(values), Curve.ONE).withMode(Mode.MIP);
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
   * Returns the thickness of matter that has that opacity, in {@link Mode#COMPOSITE} and {@link
   * Mode#ADDITIVE}; if empty, {@link Grid#voxelSize()}.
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

  /** Returns the lighting, which projections and slices do not use; if empty, none. */
  public Optional<Shading> shading() {
    return fields.shading();
  }

  /** Returns how a ray's values are combined. */
  public Mode mode() {
    return fields.mode();
  }

  /**
   * Returns the levels that {@link Mode#ISO} draws, rising, each in the colour and opacity of its
   * value. A {@link Layer} refuses that mode without one.
   */
  public List<Double> isoValues() {
    return fields.isoValues();
  }

  /** Returns the lowest of those levels. */
  public OptionalDouble isoValue() {
    return isoValues().isEmpty() ? OptionalDouble.empty() : OptionalDouble.of(isoValues().get(0));
  }

  /**
   * Returns the optical depth, in {@link Mode#ATTENUATED_MIP}, of one {@link
   * #opacityUnitDistance()} of matter at the top of the colour map.
   */
  public double attenuation() {
    return fields.attenuation();
  }

  /** Returns the styles of {@link Mode#LABELS}, which uses no other table. */
  public Labels labels() {
    return fields.labels();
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
    return withIsoValues(value);
  }

  /** Returns this look with other levels for {@link Mode#ISO}, in any order. */
  public Look withIsoValues(double... values) {
    return with(
        draft -> draft.isoValues = Arrays.stream(values).sorted().distinct().boxed().toList());
  }

  /** Returns this look with another attenuation for {@link Mode#ATTENUATED_MIP}. */
  public Look withAttenuation(double attenuation) {
    return with(draft -> draft.attenuation = attenuation);
  }

  /** Returns this look with other styles for {@link Mode#LABELS}. */
  public Look withLabels(Labels labels) {
    return with(draft -> draft.labels = labels);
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
    List<Double> isoValues = isoValues();
    double attenuation = attenuation();
    Labels labels = labels();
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
              isoValues,
              attenuation,
              labels,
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
