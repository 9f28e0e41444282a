package io.voxray.io.presets;

import io.voxray.ColorMap;
import io.voxray.Curve;
import io.voxray.Grid;
import io.voxray.Look;
import io.voxray.Preset;
import io.voxray.Presets;
import io.voxray.ValueRange;
import io.voxray.Vec3;
import io.voxray.Volume;

/**
 * Fits another program's look to a volume.
 *
 * @param look has its opacity distance in millimetres, and its gradients in values per voxel, which
 *     is how VTK measures them
 * @param stretched whether the tables are to span the volume's values
 */
record ImportedPreset(Look look, boolean stretched) implements Preset {
  private static final ValueRange UNIT = new ValueRange(0, 1);

  /** The diagonals, in millimetres, of volumes for which 1 mm is a useful opacity distance. */
  private static final ValueRange BODY_SIZES = new ValueRange(10, 10_000);

  private static final double ROUNDING = 1e-3;

  static Preset ofColors(ColorMap colors) {
    return Presets.colored(colors.over(UNIT));
  }

  static Preset inRealValues(Look look) {
    return new ImportedPreset(look, false);
  }

  static Preset stretchedIfNormalized(Look look) {
    ValueRange values = look.opacity().range();
    Look aligned =
        isNormalized(look.color().range()) ? look.withColor(look.color().over(values)) : look;
    return new ImportedPreset(aligned, isNormalized(values));
  }

  /** ParaView's own maps run from 0 or from -1, to 1. */
  private static boolean isNormalized(ValueRange range) {
    return Math.abs(range.max() - 1) < ROUNDING
        && Math.min(Math.abs(range.min()), Math.abs(range.min() + 1)) < ROUNDING;
  }

  @Override
  public Look lookFor(Volume volume) {
    Grid grid = volume.grid();
    Look fitted =
        look.withOpacityUnitDistance(look.opacityUnitDistance().orElse(1) * millimeter(grid))
            .withGradientOpacity(perLength(look.gradientOpacity(), grid.spacing()));
    if (!stretched) {
      return fitted;
    }
    ValueRange values = volume.range();
    return fitted.withColor(look.color().over(values)).withOpacity(look.opacity().over(values));
  }

  /** A cell would be invisible, and a storm solid, so at such sizes a voxel stands in for 1 mm. */
  private static double millimeter(Grid grid) {
    Vec3 corner = grid.toWorld(new Vec3(grid.width(), grid.height(), grid.depth()));
    double diagonal = corner.minus(grid.origin()).length() * grid.unit().millimeters();
    return diagonal >= BODY_SIZES.min() && diagonal <= BODY_SIZES.max()
        ? 1 / grid.unit().millimeters()
        : grid.voxelSize();
  }

  private static Curve perLength(Curve perVoxel, Vec3 spacing) {
    double voxel = (spacing.x() + spacing.y() + spacing.z()) / 3;
    ValueRange range = perVoxel.range();
    return perVoxel.over(new ValueRange(range.min() / voxel, range.max() / voxel));
  }
}
