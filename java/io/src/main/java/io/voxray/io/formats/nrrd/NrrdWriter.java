package io.voxray.io.formats.nrrd;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.voxray.Grid;
import io.voxray.LengthUnit;
import io.voxray.Vec3;
import io.voxray.VoxelSource;
import io.voxray.VoxelType;
import io.voxray.io.spi.Contents;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes NRRD: raw little-endian voxels, channel after channel and time after time. */
public final class NrrdWriter {
  private final Contents contents;
  private final Grid grid;
  private final List<VoxelSource> sources = new ArrayList<>();
  private final VoxelType type;

  public NrrdWriter(Contents contents) {
    this.contents = contents;
    for (int time = 0; time < contents.timepoints(); time++) {
      for (int channel = 0; channel < contents.channels(); channel++) {
        sources.add(contents.voxels().at(channel, time));
      }
    }
    VoxelSource first = sources.get(0);
    grid = first.grid();
    boolean alike = sources.stream().allMatch(source -> source.type() == first.type());
    type = alike ? first.type() : VoxelType.FLOAT32;
  }

  public void writeTo(OutputStream out) throws IOException {
    out.write((String.join("\n", header()) + "\n\n").getBytes(UTF_8));
    for (VoxelSource source : sources) {
      new Bands(source, type).writeTo(out);
    }
  }

  private List<String> header() {
    List<String> sizes = new ArrayList<>();
    List<String> directions = new ArrayList<>();
    List<String> kinds = new ArrayList<>(Collections.nCopies(3, "domain"));
    IntStream.of(grid.width(), grid.height(), grid.depth())
        .forEach(size -> sizes.add(Integer.toString(size)));
    Stream.of(grid.axisI(), grid.axisJ(), grid.axisK())
        .forEach(axis -> directions.add(vector(axis)));
    if (contents.channels() > 1) {
      sizes.add(Integer.toString(contents.channels()));
      kinds.add(channelKind());
    }
    if (contents.timepoints() > 1) {
      // ITK takes an axis of the kind "time" for a fourth axis in space, and then refuses the file.
      sizes.add(Integer.toString(contents.timepoints()));
      kinds.add("list");
    }
    directions.addAll(Collections.nCopies(sizes.size() - 3, "none"));
    boolean anatomical = contents.hints().apply(0).anatomical();
    List<String> lines = new ArrayList<>();
    lines.add("NRRD0004");
    lines.add("type: " + typeName());
    lines.add("dimension: " + sizes.size());
    lines.add(anatomical ? "space: left-posterior-superior" : "space dimension: 3");
    lines.add("sizes: " + String.join(" ", sizes));
    lines.add("space directions: " + String.join(" ", directions));
    lines.add("kinds: " + String.join(" ", kinds));
    lines.add("endian: little");
    lines.add("encoding: raw");
    lines.add("space origin: " + vector(grid.origin()));
    if (anatomical || grid.unit() != LengthUnit.UNKNOWN) {
      lines.add("space units:" + (" \"" + unitName() + "\"").repeat(3));
    }
    if (contents.channels() > 1) {
      lines.add(NrrdHints.RGB_KEY + ":=" + contents.rgb());
    }
    for (int channel = 0; channel < contents.channels(); channel++) {
      lines.addAll(NrrdHints.lines(contents.hints().apply(channel), channel));
    }
    return lines;
  }

  private String channelKind() {
    return switch (contents.rgb() ? contents.channels() : 0) {
      case 3 -> "RGB-color";
      case 4 -> "RGBA-color";
      default -> "vector";
    };
  }

  private String typeName() {
    return switch (type) {
      case FLOAT32 -> "float";
      case FLOAT64 -> "double";
      default -> type.name().toLowerCase(Locale.ROOT);
    };
  }

  private String unitName() {
    return switch (grid.unit()) {
      case METER -> "m";
      case CENTIMETER -> "cm";
      case MILLIMETER -> "mm";
      case MICROMETER -> "um";
      case NANOMETER -> "nm";
      case ANGSTROM -> "angstrom";
      case UNKNOWN -> "unknown";
    };
  }

  private static String vector(Vec3 vector) {
    return "(" + vector.x() + "," + vector.y() + "," + vector.z() + ")";
  }
}
