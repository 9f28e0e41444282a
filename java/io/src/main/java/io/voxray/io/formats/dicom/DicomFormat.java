package io.voxray.io.formats.dicom;

import io.voxray.io.OpenOptions;
import io.voxray.io.Progress;
import io.voxray.io.spi.Candidate;
import io.voxray.io.spi.Probe;
import io.voxray.io.spi.VolumeFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** DICOM: a folder, a DICOMDIR, or one file of a series. */
public final class DicomFormat implements VolumeFormat {
  @Override
  public String name() {
    return "DICOM";
  }

  @Override
  public Claim claim(Probe probe) throws IOException {
    if (probe.isFolder()) {
      return Folders.holdsDicom(probe.path()) ? Claim.BY_CONTENT : Claim.NONE;
    } else if (HeaderParser.hasMagic(probe.head())) {
      return Claim.BY_CONTENT;
    }
    boolean named = probe.head().hasRemaining() && probe.endsWith(".dcm", ".ima", ".dicom");
    return named || HeaderParser.isDicom(probe.head()) ? Claim.BY_NAME : Claim.NONE;
  }

  @Override
  public List<Candidate> volumes(Probe probe, OpenOptions options) throws IOException {
    Path path = probe.path().toAbsolutePath();
    Progress progress = options.progress();
    Path folder = probe.isFolder() ? path : path.resolveSibling("");
    if (probe.isFolder() || Folders.isIndex(path)) {
      // The files are surer than an index, whose names may have changed case since it was burnt.
      return new Catalog(scan(folder, Folders.MOST_DEPTH, progress), progress).volumes();
    }
    Scanned named = Scanned.of(path);
    if (named.slices().isEmpty()) {
      throw new IOException(named.reason());
    }
    List<Scanned> series = new ArrayList<>(List.of(named));
    scan(folder, 1, progress).stream()
        .filter(file -> !file.file().equals(path))
        .filter(file -> file.series().equals(named.series()) || file.series().isEmpty())
        .forEachOrdered(series::add);
    return new Catalog(series, progress).volumesWith(path);
  }

  private static List<Scanned> scan(Path folder, int depth, Progress progress) throws IOException {
    return Batches.map(Folders.files(folder, depth), Scanned::of, "reading headers", progress);
  }
}
