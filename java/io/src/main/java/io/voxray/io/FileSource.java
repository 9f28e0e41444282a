package io.voxray.io;

import io.voxray.Grid;
import io.voxray.Hints;
import io.voxray.Region;
import io.voxray.VoxelSource;
import io.voxray.VoxelType;
import io.voxray.io.support.FileErrors;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** Gives any format's voxels checked arguments, errors that name the file, and progress. */
final class FileSource implements VoxelSource {
  private final Path path;
  private final VoxelSource voxels;
  private final Hints hints;
  private final Progress progress;
  private final String step;
  private long done;

  FileSource(Path path, VoxelSource voxels, Hints hints, Progress progress, String step) {
    this.step = step;
    this.path = path;
    this.voxels = voxels;
    this.hints = hints;
    this.progress = progress;
  }

  @Override
  public Grid grid() {
    return voxels.grid();
  }

  @Override
  public VoxelType type() {
    return voxels.type();
  }

  @Override
  public Hints hints() {
    return hints;
  }

  @Override
  public Region block() {
    return voxels.block();
  }

  @Override
  public boolean readsInParallel() {
    return voxels.readsInParallel();
  }

  @Override
  public void read(Region region, ByteBuffer into) throws IOException {
    checkRead(region, into);
    int bytes = (int) region.voxelCount() * type().bytes();
    try {
      voxels.read(region, into.slice(into.position(), bytes).order(into.order()));
    } catch (IOException | IllegalArgumentException e) {
      throw FileErrors.about(path, e);
    }
    count(region.voxelCount());
  }

  private synchronized void count(long more) {
    long total = grid().region().voxelCount();
    done = Math.min(done % total + more, total);
    progress.report(step, done, total);
  }
}
