package io.voxray.io.formats.nrrd;

import static io.voxray.io.support.FileErrors.quote;

import io.voxray.Grid;
import io.voxray.LengthUnit;
import io.voxray.Vec3;
import io.voxray.io.packed.Grids;
import io.voxray.io.support.Numbers;
import io.voxray.io.support.Units;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Places a NRRD's voxels in the LPS world. */
final class NrrdGeometry {
  private static final Set<String> NO_ANATOMY =
      Set.of("scanner-xyz", "3d-right-handed", "3d-left-handed");

  private final NrrdHeader header;
  private final List<Integer> spatial;

  NrrdGeometry(NrrdHeader header, List<Integer> spatial) {
    this.header = header;
    this.spatial = spatial;
  }

  /** A space alone does not say which way the axes run. */
  boolean isAnatomical() throws IOException {
    return !NO_ANATOMY.contains(space()) && header.text("space directions").isPresent();
  }

  Grid grid() throws IOException {
    List<LengthUnit> units = units();
    Vec3 scale = times(signsToLps(), toFirstUnit(units));
    int[] size = new int[spatial.size()];
    List<Vec3> steps = new ArrayList<>();
    Vec3 origin = Vec3.ZERO;
    for (int n = 0; n < size.length; n++) {
      int axis = spatial.get(n);
      size[n] = header.size(axis);
      String direction = header.item("space directions", axis, "");
      Vec3 step =
          direction.isEmpty()
              ? Grids.BASIS.get(n).times(spacing(axis))
              : vector("space directions", direction);
      steps.add(times(step, scale));
      origin = origin.plus(Grids.BASIS.get(n).times(firstCenter(axis)));
    }
    if (header.text("space origin").isPresent()) {
      origin = origin(spatial.size());
    }
    return Grids.of(size, steps, times(origin, scale), units.get(0));
  }

  private Vec3 origin(int axes) throws IOException {
    String text = header.word("space origin");
    Vec3 origin = vector("space origin", text);
    boolean plane =
        axes == 2
            && header.text("space").isEmpty()
            && header.text("space dimension").orElse("2").equals("2");
    if (!plane && text.split(",", -1).length < 3) {
      throw new IOException(
          "\"space origin\" takes three numbers in a 3D space, not " + quote(text));
    }
    return origin;
  }

  private double spacing(int axis) throws IOException {
    double given = header.number("spacings", axis);
    if (!Double.isNaN(given)) {
      return given;
    }
    double extent = header.number("axis maxs", axis) - header.number("axis mins", axis);
    double implied = extent / (header.size(axis) - (hasNodes(axis) ? 1 : 0));
    return Double.isFinite(implied) ? implied : 1;
  }

  private double firstCenter(int axis) throws IOException {
    double min = header.number("axis mins", axis);
    return Double.isNaN(min) ? 0 : min + (hasNodes(axis) ? 0 : spacing(axis) / 2);
  }

  private boolean hasNodes(int axis) throws IOException {
    return header.item("centers", axis, "cell").equals("node");
  }

  /** Returns the space without its axis of time. */
  private String space() throws IOException {
    return header.text("space").isPresent()
        ? header.word("space").replaceFirst("-time$|(?<=^..s)t$", "")
        : "scanner-xyz";
  }

  private Vec3 signsToLps() throws IOException {
    return switch (NO_ANATOMY.contains(space()) ? "lps" : space()) {
      case "lps", "left-posterior-superior" -> new Vec3(1, 1, 1);
      case "las", "left-anterior-superior" -> new Vec3(1, -1, 1);
      case "ras", "right-anterior-superior" -> new Vec3(-1, -1, 1);
      default -> throw new IOException("the space " + quote(space()) + " is not supported");
    };
  }

  /** Returns the units of x, y and z. A patient's space is in millimetres by custom. */
  private List<LengthUnit> units() throws IOException {
    List<String> ofSpace = header.items("space units");
    LengthUnit last = NO_ANATOMY.contains(space()) ? LengthUnit.UNKNOWN : LengthUnit.MILLIMETER;
    List<LengthUnit> units = new ArrayList<>();
    for (int n = 0; n < 3; n++) {
      String ofAxis = n < spatial.size() ? header.item("units", spatial.get(n), "") : "";
      String name = n < ofSpace.size() ? ofSpace.get(n) : ofAxis;
      last = name.isEmpty() ? last : Units.named(name).orElse(LengthUnit.UNKNOWN);
      units.add(last);
    }
    // Units are applied to x, y and z, and a direction need not lie along the one of its own axis.
    boolean perAxis = ofSpace.size() < spatial.size();
    if (perAxis && header.text("space directions").isPresent() && Set.copyOf(units).size() > 1) {
      throw new IOException(
          "mixed \"units\" are ambiguous with \"space directions\"; give \"space units\"");
    }
    return units;
  }

  private static Vec3 toFirstUnit(List<LengthUnit> units) {
    if (units.contains(LengthUnit.UNKNOWN)) {
      return new Vec3(1, 1, 1);
    }
    double first = units.get(0).millimeters();
    return new Vec3(1, units.get(1).millimeters() / first, units.get(2).millimeters() / first);
  }

  private static Vec3 times(Vec3 a, Vec3 b) {
    return new Vec3(a.x() * b.x(), a.y() * b.y(), a.z() * b.z());
  }

  /** A fourth number is time. */
  private static Vec3 vector(String field, String text) throws IOException {
    if (!text.matches("\\([^,]*(,[^,]*){1,3}\\)")) {
      throw new IOException(
          "\"%s\" takes vectors such as (1,0,0), not %s".formatted(field, quote(text)));
    }
    String[] parts = text.substring(1, text.length() - 1).split(",", -1);
    double z = parts.length > 2 ? Numbers.real(field, parts[2]) : 0;
    return new Vec3(Numbers.real(field, parts[0]), Numbers.real(field, parts[1]), z);
  }
}
