package io.voxray.io.formats.tiff;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import io.voxray.io.spi.Candidate;
import io.voxray.io.spi.Probe;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * What a TIFF file holds, by the description of its first page.
 *
 * @param volumes at least one
 * @param files this file, and any others that hold parts of its volumes
 */
public record TiffFile(List<Candidate> volumes, Set<Path> files) {
  static final String STALE = "its description does not fit its pages; took each page as a slice";

  private static final int TAG_METAMORPH_PLANES = 33629;
  private static final int TAG_FLUOVIEW = 34361;
  private static final int TAG_ZEISS_LSM = 34412;

  /** Returns whether a file starts as TIFF does. */
  public static boolean isOne(Probe probe) {
    return TiffInput.isTiff(probe.head());
  }

  /** Reads the directories of a file. */
  public static TiffFile read(Path file) throws IOException {
    String description;
    boolean scanImage;
    try (TiffInput input = TiffInput.open(file)) {
      Directory tags = input.firstDirectory();
      description = tags.text(TIFF.TAG_IMAGE_DESCRIPTION);
      scanImage = description.matches("(?s)(frameNumbers =|state\\.config|Frame Number =).*");
      if (!OmeSet.describes(description)) {
        refuseDialects(tags);
      }
    }
    List<Page> all = Page.allIn(file);
    List<String> warnings = new ArrayList<>();
    if (OmeSet.describes(description)) {
      OmeSet set = new OmeSet(file, description, all);
      List<Candidate> volumes = set.volumes();
      if (!volumes.isEmpty()) {
        return new TiffFile(volumes, set.files());
      }
      warnings.add(STALE);
    } else if (scanImage) {
      warnings.add("ScanImage's channels and time points are not read; took each page as a slice");
    }
    List<Page> full = all.stream().filter(page -> !page.preview()).toList();
    List<Page> pages = full.isEmpty() ? all : full;
    return new TiffFile(
        ImageJTiff.describes(description)
            ? ImageJTiff.volumes(pages, description)
            : ShapedTiff.describes(description)
                ? ShapedTiff.volumes(pages, description)
                : PlainTiff.volumes(pages, warnings),
        Set.of(file));
  }

  /** These keep their axes in private tags, without which their pages would make a wrong stack. */
  private static void refuseDialects(Directory tags) throws IOException {
    String dialect =
        tags.has(TAG_ZEISS_LSM)
            ? "a Zeiss LSM"
            : tags.has(TAG_FLUOVIEW)
                ? "an Olympus FluoView"
                : tags.count(TAG_METAMORPH_PLANES) > 1 ? "a MetaMorph STK" : "";
    if (!dialect.isEmpty()) {
      throw new IOException(
          "is %s file; open it in Fiji and save it as TIFF, or convert it to OME-TIFF with bfconvert"
              .formatted(dialect));
    }
  }
}
