package io.voxray.io.formats.tiff;

import io.voxray.Grid;
import io.voxray.LengthUnit;
import java.util.List;
import java.util.Locale;

/** Warns of distances between slices that no file gave. */
public final class Spacing {
  private Spacing() {}

  /** Returns the warning for a grid whose step was assumed; none if it has no scale or no depth. */
  public static List<String> assumedStep(Grid grid) {
    if (grid.depth() == 1 || grid.unit() == LengthUnit.UNKNOWN) {
      return List.of();
    }
    return List.of(
        "the distance between slices is not given; took %s %ss"
            .formatted((float) grid.spacing().z(), grid.unit().name().toLowerCase(Locale.ROOT)));
  }
}
