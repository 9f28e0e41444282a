package io.voxray.io.formats.dicom;

import io.voxray.Region;
import io.voxray.Vec3;
import io.voxray.io.formats.dicom.Slice.Basis;
import io.voxray.io.formats.dicom.codecs.FrameShape;
import io.voxray.io.support.Rescale;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the slices of a file, and where each lies. */
final class Slices {
  static final int MOST_FRAMES = 1 << 18;

  private static final Map<String, String> UNREADABLE =
      Map.of("SEG", "a segmentation", "SM", "a tiled slide image");

  private Slices() {}

  static List<Slice> of(Image image) throws IOException {
    Attributes file = image.attributes;
    int frames = image.format.frames();
    List<Attributes> groups = file.frames();
    String unreadable = UNREADABLE.get(file.text(Tag.MODALITY));
    if (unreadable != null) {
      throw new IOException("is " + unreadable + ", which cannot be read");
    } else if (frames > MOST_FRAMES) {
      throw new IOException("it has more than " + MOST_FRAMES + " frames");
    } else if (!groups.isEmpty() && groups.size() != frames) {
      throw new IOException(
          "it describes %s frames, but holds %s".formatted(groups.size(), frames));
    }
    List<Slice> slices = new ArrayList<>();
    for (int frame = 0; frame < frames; frame++) {
      slices.add(slice(image, frame, groups.isEmpty() ? file : groups.get(frame)));
    }
    Slice first = slices.get(0);
    if (frames == 1) {
      return Mosaic.isMosaic(file) ? Mosaic.tiles(first) : slices;
    }
    boolean eachPlaced = groups.stream().anyMatch(group -> group.hasOwn(Tag.IMAGE_POSITION));
    return eachPlaced || first.basis() == Basis.NONE || first.isCine() ? slices : stacked(slices);
  }

  private static Slice slice(Image image, int frame, Attributes attributes) throws IOException {
    FrameShape shape = image.format.shape();
    Optional<Placement> place = Placement.of(attributes);
    return new Slice(
        image,
        frame,
        attributes,
        new Region(0, 0, 0, shape.columns(), shape.rows(), 1),
        spacing(attributes),
        image.format.isColor() ? Rescale.NONE : rescale(attributes),
        place.orElse(Placement.UNKNOWN),
        place.isPresent() ? Basis.STATED : Basis.NONE);
  }

  private static Vec3 spacing(Attributes frame) throws IOException {
    // The distance between rows comes first.
    double[] pixel =
        frame.numbers(frame.has(Tag.PIXEL_SPACING) ? Tag.PIXEL_SPACING : Tag.IMAGER_PIXEL_SPACING);
    if (pixel.length == 0 || pixel[0] == 0 || pixel[pixel.length - 1] == 0) {
      return Vec3.ZERO;
    } else if (pixel.length > 2 || pixel[0] < 0 || pixel[pixel.length - 1] < 0) {
      throw new IOException("its pixel spacing is not two positive numbers");
    }
    double between = frame.hint(Tag.SPACING_BETWEEN_SLICES, 0);
    double depth = between != 0 ? between : frame.hint(Tag.SLICE_THICKNESS, 0);
    return new Vec3(pixel[pixel.length - 1], pixel[0], Math.abs(depth));
  }

  private static Rescale rescale(Attributes frame) throws IOException {
    double slope = frame.number(Tag.DOSE_GRID_SCALING, frame.number(Tag.RESCALE_SLOPE, 1));
    // Zero scales an empty slice of PET. Other writers mean by it that there is no slope.
    boolean unset = slope == 0 && !frame.text(Tag.MODALITY).equals("PT");
    return new Rescale(unset ? 1 : slope, frame.number(Tag.RESCALE_INTERCEPT, 0));
  }

  /** Places the frames of a file that gives one position, along its normal. */
  private static List<Slice> stacked(List<Slice> slices) throws IOException {
    Slice first = slices.get(0);
    Attributes file = first.attributes();
    double[] doseOffsets = perFrame(first, Tag.GRID_FRAME_OFFSETS);
    double[] numbers = perFrame(first, Tag.SLICE_VECTOR);
    double between = file.hint(Tag.SPACING_BETWEEN_SLICES, 0);
    double step = between != 0 ? between : first.steps().z();
    boolean stated = doseOffsets.length > 0 || (numbers.length > 0 && between != 0);
    boolean projections =
        file.text(Tag.MODALITY).equals("NM")
            && numbers.length == 0
            && !file.text(Tag.IMAGE_TYPE).contains("RECON");
    List<Slice> placed = new ArrayList<>();
    for (Slice slice : slices) {
      int n = slice.frame();
      double depth =
          doseOffsets.length > 0
              ? doseOffsets[n] - doseOffsets[0]
              : step * (numbers.length > 0 ? numbers[n] - 1 : n);
      Placement place = first.place().moved(first.place().normal().times(depth));
      placed.add(
          projections
              ? slice.at(Placement.UNKNOWN, Basis.NONE)
              : slice.at(place, stated ? Basis.STATED : Basis.ASSUMED));
    }
    return placed;
  }

  private static double[] perFrame(Slice first, Tag tag) throws IOException {
    double[] values = first.attributes().numbers(tag);
    if (values.length > 0 && values.length < first.image().format.frames()) {
      throw new IOException("it has more frames than values in its " + tag.words());
    }
    return values;
  }
}
