package io.voxray.cli;

import io.voxray.Slice;
import io.voxray.Vec3;
import io.voxray.Viewpoint;
import io.voxray.io.SceneFile;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;

/** The options that ask for the 2D view of a slice. */
final class SliceOptions {
  private static final String FORM = "axial|coronal|sagittal[:POSITION]";

  /** A plane across one of the world's axes, at a coordinate or through the middle. */
  record Plane(Viewpoint side, Optional<Vec3> point) {}

  static final class Parser implements ITypeConverter<Plane> {
    @Override
    public Plane convert(String text) {
      String[] parts = text.split(":", 2);
      Optional<Double> at =
          parts.length == 1 ? Optional.empty() : Optional.of(Words.number(parts[1]));
      return switch (parts[0].toLowerCase(Locale.ROOT)) {
        case "axial" -> new Plane(Viewpoint.INFERIOR, at.map(z -> new Vec3(0, 0, z)));
        case "coronal" -> new Plane(Viewpoint.ANTERIOR, at.map(y -> new Vec3(0, y, 0)));
        case "sagittal" -> new Plane(Viewpoint.LEFT, at.map(x -> new Vec3(x, 0, 0)));
        default -> throw new TypeConversionException("'" + text + "' is not " + FORM);
      };
    }
  }

  @Option(
      names = "--slice",
      paramLabel = FORM,
      converter = Parser.class,
      description = "Draws one slice, at a world coordinate or through the middle.")
  @Nullable Plane plane;

  @Option(
      names = "--thickness",
      paramLabel = "LENGTH",
      description = "Makes the slice a slab, in mip, or in --mode minip or average.")
  @Nullable Double thickness;

  void check(CommandLine command) {
    if (thickness != null && plane == null) {
      throw new ParameterException(command, "--thickness needs --slice");
    } else if (thickness != null && !(thickness >= 0 && Double.isFinite(thickness))) {
      throw new ParameterException(
          command, "--thickness must be finite and 0 or more, not " + thickness);
    }
  }

  SceneFile applyTo(SceneFile file) {
    if (plane == null) {
      return file;
    }
    double slab = thickness == null ? 0 : thickness;
    return plane.point.isPresent()
        ? file.withSlice(Slice.seenFrom(plane.side, plane.point.get()).withThickness(slab))
        : file.withMiddleSlice(plane.side, slab);
  }
}
