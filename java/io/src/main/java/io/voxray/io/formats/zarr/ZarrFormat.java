package io.voxray.io.formats.zarr;

import io.voxray.io.OpenOptions;
import io.voxray.io.spi.Candidate;
import io.voxray.io.spi.Probe;
import io.voxray.io.spi.VolumeFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** OME-Zarr and bare Zarr arrays, in versions 2 and 3 of Zarr. */
public final class ZarrFormat implements VolumeFormat {
  @Override
  public String name() {
    return "OME-Zarr";
  }

  @Override
  public Claim claim(Probe probe) {
    Path path = probe.path();
    boolean zarr = probe.isFolder() ? Node.isAt(path) : Node.isMetadata(path);
    return zarr ? Claim.BY_CONTENT : Claim.NONE;
  }

  @Override
  public List<Candidate> volumes(Probe probe, OpenOptions options) throws IOException {
    Path path = probe.path().toAbsolutePath();
    Path folder = probe.isFolder() ? path : path.resolveSibling(".");
    return Catalog.of(folder.toRealPath());
  }
}
