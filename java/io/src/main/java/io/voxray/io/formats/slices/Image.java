package io.voxray.io.formats.slices;

import static io.voxray.io.support.FileErrors.quote;

import io.voxray.Region;
import io.voxray.VoxelSource;
import io.voxray.VoxelType;
import io.voxray.io.formats.tiff.NumberedName;
import io.voxray.io.spi.Contents;
import io.voxray.io.support.FileErrors;
import java.io.IOException;
import java.math.BigDecimal;

/** A file of a folder that holds one volume, often of one slice. */
record Image(NumberedName name, Contents contents) {
  /** What the files of a sequence have in common. */
  record Kind(Region size, VoxelType type, int channels, int timepoints, boolean rgb) {}

  Kind kind() {
    VoxelSource first = contents.voxels().at(0, 0);
    return new Kind(
        first.grid().region(),
        first.type(),
        contents.channels(),
        contents.timepoints(),
        contents.rgb());
  }

  boolean isFlat() {
    return kind().size().depth() == 1 && contents.timepoints() == 1;
  }

  BigDecimal number(int place) {
    return name.numbers().get(place);
  }

  static IOException about(NumberedName name, Exception cause) {
    return new IOException(quote(name.name()) + ": " + FileErrors.reason(cause), cause);
  }
}
