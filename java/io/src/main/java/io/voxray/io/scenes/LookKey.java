package io.voxray.io.scenes;

import io.voxray.ColorMap;
import io.voxray.Curve;
import io.voxray.Interpolation;
import io.voxray.Look;
import io.voxray.Mode;
import io.voxray.Shading;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A key that stands for one property of a {@link Look}: how it is read, written and copied. */
final class LookKey<T> {
  private interface Reader<T> {
    T read(JsonInput json) throws IOException;
  }

  private interface Writer<T> {
    void write(JsonOutput json, String key, T value) throws IOException;
  }

  static final LookKey<Mode> MODE =
      new LookKey<>(
          "mode", Look::mode, Look::withMode, json -> json.oneOf(Mode.values()), JsonOutput::field);
  static final LookKey<ColorMap> COLOR =
      new LookKey<>("color", Look::color, Look::withColor, LookJson::colorMap, LookJson::write);
  static final LookKey<Curve> OPACITY =
      new LookKey<>("opacity", Look::opacity, Look::withOpacity, LookJson::curve, LookJson::write);

  /** In the order in which they are written. */
  static final List<LookKey<?>> ALL =
      List.of(
          MODE,
          new LookKey<double[]>(
              "isoValue",
              look -> look.isoValues().stream().mapToDouble(level -> level).toArray(),
              Look::withIsoValues,
              LookJson::levels,
              LookJson::write),
          number("attenuation", Look::attenuation, Look::withAttenuation),
          number("step", look -> look.step().orElse(0), Look::withStep),
          new LookKey<Interpolation>(
              "interpolation",
              Look::interpolation,
              Look::withInterpolation,
              json -> json.oneOf(Interpolation.values()),
              JsonOutput::field),
          COLOR,
          OPACITY,
          number(
              "opacityUnitDistance",
              look -> look.opacityUnitDistance().orElse(0),
              Look::withOpacityUnitDistance),
          new LookKey<Curve>(
              "gradientOpacity",
              Look::gradientOpacity,
              Look::withGradientOpacity,
              LookJson::curve,
              LookJson::write),
          new LookKey<Optional<Shading>>(
              "shading",
              Look::shading,
              (look, shading) -> shading.map(look::withShading).orElseGet(look::withoutShading),
              json -> json.nullOr(() -> LookJson.shading(json)),
              LookJson::write));

  final String name;
  private final Function<Look, T> getter;
  private final BiFunction<Look, T, Look> wither;
  private final Reader<T> reader;
  private final Writer<T> writer;

  private LookKey(
      String name,
      Function<Look, T> getter,
      BiFunction<Look, T, Look> wither,
      Reader<T> reader,
      Writer<T> writer) {
    this.name = name;
    this.getter = getter;
    this.wither = wither;
    this.reader = reader;
    this.writer = writer;
  }

  private static LookKey<Double> number(
      String name, Function<Look, Double> getter, BiFunction<Look, Double, Look> wither) {
    return new LookKey<>(name, getter, wither, JsonInput::number, JsonOutput::field);
  }

  static Optional<LookKey<?>> named(String name) {
    return ALL.stream().filter(key -> key.name.equals(name)).findFirst();
  }

  Look read(JsonInput json, Look into) throws IOException {
    return wither.apply(into, reader.read(json));
  }

  void write(JsonOutput json, Look look) throws IOException {
    writer.write(json, name, getter.apply(look));
  }

  Look copy(Look from, Look into) {
    return wither.apply(into, getter.apply(from));
  }

  boolean differs(Look one, Look other) {
    return !Objects.deepEquals(getter.apply(one), getter.apply(other));
  }

  @Override
  public String toString() {
    return name;
  }
}
