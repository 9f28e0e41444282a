package io.voxray.io.formats.tiff;

import static io.voxray.io.support.FileErrors.quote;

import io.voxray.Grid;
import io.voxray.Hints;
import io.voxray.LengthUnit;
import io.voxray.Modality;
import io.voxray.Rgb;
import io.voxray.io.Series;
import io.voxray.io.spi.Candidate;
import io.voxray.io.spi.Contents;
import io.voxray.io.support.Units;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** One image of an OME-TIFF set. */
final class OmeImage {
  private static final int WHITE = -1;

  private final OmeSet set;
  private final Element pixels;

  OmeImage(OmeSet set, Element pixels) {
    this.set = set;
    this.pixels = pixels;
  }

  Candidate candidate(String id, String name) throws IOException {
    Series series =
        axes(1)
            .series(
                id,
                name.isEmpty() ? "" : quote(name),
                pixels.integer("SizeX", 0),
                pixels.integer("SizeY", 0),
                1);
    return new Candidate(series, this::open);
  }

  /** SizeC counts samples, of which a page may have several. */
  private Axes axes(int samples) throws IOException {
    return new Axes(
        pixels.text("DimensionOrder").replace("XY", ""),
        pixels.integer("SizeZ", 1),
        (pixels.integer("SizeC", 1) + samples - 1) / samples,
        pixels.integer("SizeT", 1));
  }

  private Contents open() throws IOException {
    Element firstData = pixels.all("TiffData").get(0);
    Layout layout = page(set.pagesOf(firstData), firstData.integer("IFD", 0)).layout();
    layout.check();
    if (layout.width() != pixels.integer("SizeX", 0)
        || layout.height() != pixels.integer("SizeY", 0)) {
      throw new IOException("its pages are not of the size that its OME-XML gives");
    }
    Axes axes = axes(layout.samples());
    Grid grid = scaled(axes.grid(layout));
    Contents contents = new Hyperstack(pages(axes), axes, grid).contents();
    List<Element> channels = pixels.all("Channel");
    if (channels.size() != contents.channels() || contents.rgb()) {
      return warned(contents, grid);
    }
    List<Hints> hints = new ArrayList<>();
    for (Element channel : channels) {
      hints.add(hinted(contents.hints().apply(hints.size()), channel));
    }
    return warned(contents.withHints(hints::get), grid);
  }

  private Contents warned(Contents contents, Grid grid) throws IOException {
    return size("Z") > 0 ? contents : contents.withWarnings(Spacing.assumedStep(grid));
  }

  private List<Page> pages(Axes axes) throws IOException {
    Map<Integer, Page> placed = new TreeMap<>();
    for (Element data : pixels.all("TiffData")) {
      List<Page> inFile = set.pagesOf(data);
      int start =
          axes.page(
              first(data, "FirstZ", axes.slices()),
              first(data, "FirstC", axes.channels()),
              first(data, "FirstT", axes.times()));
      int unsaid = data.has("IFD") ? 1 : inFile.size();
      int count = data.integer("PlaneCount", data.integer("NumPlanes", unsaid));
      for (int n = 0; n < Math.min(count, axes.pages() - start); n++) {
        placed.put(start + n, page(inFile, data.integer("IFD", 0) + n));
      }
    }
    if (placed.size() < axes.pages()) {
      throw new IOException(
          "holds %s of the %s planes that its OME-XML describes"
              .formatted(placed.size(), axes.pages()));
    }
    return List.copyOf(placed.values());
  }

  private static int first(Element data, String attribute, int count) throws IOException {
    int index = data.integer(attribute, 0);
    if (index < 0 || index >= count) {
      throw new IOException("its OME-XML has a %s outside the image".formatted(attribute));
    }
    return index;
  }

  private static Page page(List<Page> pages, int index) throws IOException {
    if (index < 0 || index >= pages.size()) {
      throw new IOException(
          "its OME-XML needs page %s of a file with %s".formatted(index + 1L, pages.size()));
    }
    return pages.get(index);
  }

  private Grid scaled(Grid grid) throws IOException {
    double x = size("X");
    if (x == 0) {
      return grid;
    }
    LengthUnit unit = unit("X").orElse(LengthUnit.UNKNOWN);
    return grid.withSpacing(x, sizeIn(unit, "Y", x), sizeIn(unit, "Z", x)).withUnit(unit);
  }

  private double sizeIn(LengthUnit unit, String axis, double otherwise) throws IOException {
    if (size(axis) == 0) {
      return otherwise;
    } else if (unitName(axis).equals(unitName("X"))) {
      return size(axis);
    } else if (unit == LengthUnit.UNKNOWN || unit(axis).isEmpty()) {
      throw new IOException(
          "its voxel sizes in %s and %s cannot be compared"
              .formatted(quote(unitName("X")), quote(unitName(axis))));
    }
    return size(axis) * (unit(axis).get().millimeters() / unit.millimeters());
  }

  private double size(String axis) throws IOException {
    return Math.abs(pixels.number("PhysicalSize" + axis, 0));
  }

  private String unitName(String axis) {
    return pixels.attributes().getOrDefault("PhysicalSize" + axis + "Unit", "µm");
  }

  private Optional<LengthUnit> unit(String axis) {
    return Units.named(unitName(axis));
  }

  private static Hints hinted(Hints plain, Element channel) throws IOException {
    Hints hints = plain.withName(channel.text(channel.has("Name") ? "Name" : "Fluor"));
    if (channel.has("Fluor") || channel.has("EmissionWavelength")) {
      hints = hints.withModality(Modality.FLUORESCENCE);
    }
    // White is the schema's default, which writers give to every channel.
    int rgba = (int) (long) channel.number("Color", WHITE);
    return rgba == WHITE || rgba >>> 8 == 0 ? hints : hints.withColor(Rgb.hex(rgba >>> 8));
  }
}
