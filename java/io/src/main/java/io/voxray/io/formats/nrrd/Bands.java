package io.voxray.io.formats.nrrd;

import io.voxray.Grid;
import io.voxray.Region;
import io.voxray.VoxelSource;
import io.voxray.VoxelType;
import io.voxray.io.support.Rescale;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/**
 * Copies a source to a stream in memory order, as bands of whole rows or slices. The source's own
 * slabs would not do, since they may be tiles.
 */
final class Bands {
  private static final int USUAL_BYTES = 2 << 20;
  private static final int MOST_BYTES = 64 << 20;

  private final VoxelSource source;
  private final VoxelType type;
  private final List<Region> bands = new ArrayList<>();
  private final int together;

  /** The type is the source's own, or float. */
  Bands(VoxelSource source, VoxelType type) {
    this.source = source;
    this.type = type;
    Grid grid = source.grid();
    Region block = source.block();
    long row = (long) grid.width() * Math.max(type.bytes(), source.type().bytes());
    long slice = row * grid.height();
    int rows = slice <= MOST_BYTES ? grid.height() : count(row, block.height());
    int slices = count(slice, block.depth());
    for (int k = 0; k < grid.depth(); k += slices) {
      for (int j = 0; j < grid.height(); j += rows) {
        int height = Math.min(rows, grid.height() - j);
        bands.add(new Region(0, j, k, grid.width(), height, Math.min(slices, grid.depth() - k)));
      }
    }
    int threads = source.readsInParallel() ? Runtime.getRuntime().availableProcessors() : 1;
    together = (int) Math.min(threads, MOST_BYTES / (row * rows * slices));
  }

  /** Returns how many rows or slices make a band: whole blocks of them, if memory allows. */
  private static int count(long bytes, int inBlock) {
    long wanted = Math.max(USUAL_BYTES / bytes / inBlock, 1) * inBlock;
    return (int) Math.max(Math.min(wanted, MOST_BYTES / bytes), 1);
  }

  void writeTo(OutputStream out) throws IOException {
    try {
      for (int first = 0; first < bands.size(); first += together) {
        List<Region> batch = bands.subList(first, Math.min(first + together, bands.size()));
        for (byte[] band : batch.parallelStream().map(this::read).toList()) {
          // A file's stream copies all that it is given to a native buffer, and keeps that.
          for (int at = 0; at < band.length; at += USUAL_BYTES) {
            out.write(band, at, Math.min(USUAL_BYTES, band.length - at));
          }
        }
      }
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private byte[] read(Region band) {
    byte[] voxels = new byte[(int) band.voxelCount() * source.type().bytes()];
    try {
      source.read(band, little(voxels));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (source.type() == type) {
      return voxels;
    }
    byte[] floats = new byte[(int) band.voxelCount() * type.bytes()];
    Rescale.NONE.convert(little(voxels), source.type(), little(floats), type);
    return floats;
  }

  private static ByteBuffer little(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
