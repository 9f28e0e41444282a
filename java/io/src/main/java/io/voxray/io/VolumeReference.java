package io.voxray.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Which volume a scene file means. */
record VolumeReference(Path path, Optional<String> series, Optional<RawLayout> raw) {
  static VolumeReference of(Path path) {
    return new VolumeReference(path, Optional.empty(), Optional.empty());
  }

  VolumeFile open(Progress progress) throws IOException {
    return VolumeFiles.open(path, new OpenOptions(series, raw, progress));
  }

  /** Returns this bound to the series that was opened, since a larger one may join it later. */
  VolumeReference pinnedTo(VolumeFile file) {
    boolean choice = file.allSeries().size() > 1 || series.isPresent();
    return choice ? new VolumeReference(path, Optional.of(file.series().id()), raw) : this;
  }
}
