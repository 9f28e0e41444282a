package io.voxray.io.formats.nifti;

import io.voxray.Grid;
import io.voxray.LengthUnit;
import io.voxray.Vec3;
import io.voxray.io.packed.Grids;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Places a NIfTI's voxels in LPS: by its sform, else its qform, else its spacing alone. */
final class NiftiGeometry {
  private final NiftiHeader header;
  private final int[] size;
  private final List<String> warnings = new ArrayList<>();
  private final Grid grid;
  private final boolean anatomical;

  NiftiGeometry(NiftiHeader header) throws IOException {
    this.header = header;
    size = new int[] {header.size(1), header.size(2), header.size(3)};
    // Made first, so that a bad size is refused and not blamed on a form.
    Grid plain =
        Grids.of(size, scaled(Grids.BASIS), Vec3.ZERO, header.unit().orElse(LengthUnit.UNKNOWN));
    Optional<Grid> sform = usable("sform", header.sformCode(), this::sform);
    Optional<Grid> qform = usable("qform", header.qformCode(), this::qform);
    grid = sform.or(() -> qform).orElse(plain);
    anatomical = sform.isPresent() || qform.isPresent();
    if (sform.isPresent()
        && qform.isPresent()
        && isMirrored(sform.get()) != isMirrored(qform.get())) {
      warnings.add("its sform and qform disagree on left and right; followed the sform");
    }
    if (sform.isEmpty() && IntStream.range(0, 3).anyMatch(n -> size[n] > 1 && !hasSpacing(n))) {
      warnings.add("it gives no spacing for some axis; assumed 1");
    }
    if (!anatomical) {
      warnings.add(
          (header.isAnalyze() ? "Analyze has no reliable orientation" : "it gives no orientation")
              + ", so left and right may be swapped");
    }
  }

  Grid grid() {
    return grid;
  }

  boolean isAnatomical() {
    return anatomical;
  }

  List<String> warnings() {
    return warnings;
  }

  private Optional<Grid> usable(String name, int code, Supplier<Grid> form) {
    try {
      return code > 0 ? Optional.of(form.get()) : Optional.empty();
    } catch (IllegalArgumentException e) {
      warnings.add("passed over its " + name + ": " + e.getMessage());
      return Optional.empty();
    }
  }

  private Grid sform() {
    return fromRas(
        IntStream.range(0, 3).mapToObj(header::sformColumn).toList(), header.sformColumn(3));
  }

  private Grid qform() {
    Vec3 stored = header.quaternion();
    double rest = 1 - stored.dot(stored);
    if (!(rest > -0.01)) {
      throw new IllegalArgumentException("the quaternion " + stored + " is no rotation");
    }
    // The root of a float's rounding error would tilt a half turn.
    boolean halfTurn = rest < 1e-7;
    double a = halfTurn ? 0 : Math.sqrt(rest);
    Vec3 bcd = halfTurn ? stored.unit() : stored;
    List<Vec3> axes = new ArrayList<>();
    for (Vec3 axis : Grids.BASIS) {
      Vec3 twice = bcd.cross(axis).times(2);
      axes.add(axis.plus(twice.times(a)).plus(bcd.cross(twice)));
    }
    axes.set(2, axes.get(2).times(header.pixdim(0) < 0 ? -1 : 1));
    return fromRas(scaled(axes), header.qformOrigin());
  }

  private List<Vec3> scaled(List<Vec3> axes) {
    return IntStream.range(0, 3)
        .mapToObj(n -> axes.get(n).times(hasSpacing(n) ? Math.abs(header.pixdim(n + 1)) : 1))
        .toList();
  }

  private boolean hasSpacing(int axis) {
    return header.pixdim(axis + 1) != 0 && Double.isFinite(header.pixdim(axis + 1));
  }

  /** A patient's space is in millimetres by custom. */
  private Grid fromRas(List<Vec3> steps, Vec3 origin) {
    return Grids.of(
        size,
        steps.stream().map(NiftiGeometry::toLps).toList(),
        toLps(origin),
        header.unit().orElse(LengthUnit.MILLIMETER));
  }

  private static Vec3 toLps(Vec3 ras) {
    return new Vec3(-ras.x(), -ras.y(), ras.z());
  }

  private static boolean isMirrored(Grid grid) {
    return grid.axisI().cross(grid.axisJ()).dot(grid.axisK()) < 0;
  }
}
