package io.voxray.io.formats.nrrd;

import static io.voxray.io.support.FileErrors.quote;

import io.voxray.Grid;
import io.voxray.LengthUnit;
import io.voxray.Limits;
import io.voxray.Vec3;
import io.voxray.io.support.Numbers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Places a NRRD's voxels in the LPS world. */
final class NrrdGeometry {
  private static final int MOST_AXES = 16;
  private static final Set<String> SPATIAL_KINDS = Set.of("domain", "space", "???", "none");
  private static final Set<String> NO_ANATOMY =
      Set.of("scanner-xyz", "3d-right-handed", "3d-left-handed");
  private static final List<Vec3> BASIS =
      List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));

  private final NrrdHeader header;
  private final int dimension;

  private NrrdGeometry(NrrdHeader header) throws IOException {
    this.header = header;
    dimension = (int) NrrdHeader.integer("dimension", header.word("dimension"), 2, MOST_AXES);
  }

  static Grid grid(NrrdHeader header) throws IOException {
    return new NrrdGeometry(header).grid();
  }

  private Grid grid() throws IOException {
    List<Integer> spatial = spatialAxes();
    int[] size = {1, 1, 1};
    Vec3[] steps = new Vec3[3];
    Vec3 origin = Vec3.ZERO;
    for (int n = 0; n < spatial.size(); n++) {
      int axis = spatial.get(n);
      size[n] = size(axis);
      String direction = item("space directions", axis, "");
      steps[n] =
          direction.isEmpty()
              ? BASIS.get(n).times(spacing(axis))
              : vector("space directions", direction);
      origin = origin.plus(BASIS.get(n).times(firstCenter(axis)));
    }
    if (header.text("space origin").isPresent()) {
      origin = origin(spatial.size());
    }
    List<LengthUnit> units = units(spatial);
    Vec3 scale = times(signsToLps(), toFirstUnit(units));
    Vec3 axisI = times(steps[0], scale);
    Vec3 axisJ = times(steps[1], scale);
    Vec3 axisK = spatial.size() == 3 ? times(steps[2], scale) : thickness(axisI, axisJ);
    return new Grid(
        size[0], size[1], size[2], axisI, axisJ, axisK, times(origin, scale), units.get(0));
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

  /** Any other axis must have one sample, so that dropping it moves no voxel. */
  private List<Integer> spatialAxes() throws IOException {
    List<Integer> spatial = new ArrayList<>();
    for (int axis = 0; axis < dimension; axis++) {
      String direction = item("space directions", axis, "");
      boolean inSpace =
          direction.isEmpty()
              ? SPATIAL_KINDS.contains(item("kinds", axis, "domain"))
              : !direction.equals("none");
      if (inSpace && spatial.size() < 3) {
        spatial.add(axis);
      } else if (size(axis) > 1) {
        throw new IOException(
            "axis %s holds %s channels or time points; only scalar volumes can be read"
                .formatted(axis, size(axis)));
      }
    }
    if (spatial.size() < 2) {
      throw new IOException("a volume needs 2 or 3 axes in space, not " + spatial.size());
    }
    return spatial;
  }

  private int size(int axis) throws IOException {
    if (header.items("sizes").isEmpty()) {
      throw new IOException("the header gives no \"sizes\"");
    }
    return (int) NrrdHeader.integer("sizes", item("sizes", axis, ""), 1, Limits.VOLUME_SIDE);
  }

  private double spacing(int axis) throws IOException {
    double given = number("spacings", axis);
    if (!Double.isNaN(given)) {
      return given;
    }
    double extent = number("axis maxs", axis) - number("axis mins", axis);
    double implied = extent / (size(axis) - (hasNodes(axis) ? 1 : 0));
    return Double.isFinite(implied) ? implied : 1;
  }

  private double firstCenter(int axis) throws IOException {
    double min = number("axis mins", axis);
    return Double.isNaN(min) ? 0 : min + (hasNodes(axis) ? 0 : spacing(axis) / 2);
  }

  private boolean hasNodes(int axis) throws IOException {
    return item("centers", axis, "cell").equals("node");
  }

  /** An image is a slice as thick as its pixels are narrow. */
  private static Vec3 thickness(Vec3 axisI, Vec3 axisJ) {
    Vec3 normal = axisI.cross(axisJ);
    return normal.length() > 0
        ? normal.unit().times(Math.min(axisI.length(), axisJ.length()))
        : Vec3.ZERO;
  }

  private String space() throws IOException {
    return header.text("space").isPresent() ? header.word("space") : "scanner-xyz";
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
  private List<LengthUnit> units(List<Integer> spatial) throws IOException {
    List<String> ofSpace = header.items("space units");
    LengthUnit last = NO_ANATOMY.contains(space()) ? LengthUnit.UNKNOWN : LengthUnit.MILLIMETER;
    List<LengthUnit> units = new ArrayList<>();
    for (int n = 0; n < 3; n++) {
      String ofAxis = n < spatial.size() ? item("units", spatial.get(n), "") : "";
      String name = n < ofSpace.size() ? ofSpace.get(n) : ofAxis;
      last = name.isEmpty() ? last : unit(name);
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

  private static LengthUnit unit(String name) {
    return switch (name.replaceFirst("met(er|re)s?$", "meter")) {
      case "m", "meter" -> LengthUnit.METER;
      case "cm", "centimeter" -> LengthUnit.CENTIMETER;
      case "mm", "millimeter" -> LengthUnit.MILLIMETER;
      case "um", "µm", "μm", "micron", "microns", "micrometer" -> LengthUnit.MICROMETER;
      case "nm", "nanometer" -> LengthUnit.NANOMETER;
      case "a", "å", "angstrom", "angstroms" -> LengthUnit.ANGSTROM;
      default -> LengthUnit.UNKNOWN;
    };
  }

  private static Vec3 toFirstUnit(List<LengthUnit> units) {
    if (units.contains(LengthUnit.UNKNOWN)) {
      return new Vec3(1, 1, 1);
    }
    double first = units.get(0).millimeters();
    return new Vec3(1, units.get(1).millimeters() / first, units.get(2).millimeters() / first);
  }

  /** Adding zero turns -0.0 into 0.0, so that equal placements make equal grids. */
  private static Vec3 times(Vec3 a, Vec3 b) {
    return new Vec3(a.x() * b.x(), a.y() * b.y(), a.z() * b.z()).plus(Vec3.ZERO);
  }

  private static Vec3 vector(String field, String text) throws IOException {
    if (!text.matches("\\([^,]*(,[^,]*){1,2}\\)")) {
      throw new IOException(
          "\"%s\" takes vectors such as (1,0,0), not %s".formatted(field, quote(text)));
    }
    String[] parts = text.substring(1, text.length() - 1).split(",", -1);
    double z = parts.length == 3 ? Numbers.real(field, parts[2]) : 0;
    return new Vec3(Numbers.real(field, parts[0]), Numbers.real(field, parts[1]), z);
  }

  private double number(String field, int axis) throws IOException {
    return Numbers.real(field, item(field, axis, "nan"));
  }

  private String item(String field, int axis, String ifAbsent) throws IOException {
    List<String> items = header.items(field);
    if (items.isEmpty()) {
      return ifAbsent;
    }
    if (items.size() != dimension) {
      throw new IOException(
          "\"%s\" has %s entries for %s axes".formatted(field, items.size(), dimension));
    }
    return items.get(axis);
  }
}
