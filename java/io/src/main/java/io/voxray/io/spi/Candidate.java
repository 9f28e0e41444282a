package io.voxray.io.spi;

import io.voxray.io.Series;
import java.io.IOException;

/**
 * One of the volumes at a path, which is opened only if it is chosen.
 *
 * @param series how it is listed
 * @param opener checks it, and reads no voxels
 */
public record Candidate(Series series, Opener opener) {
  /** Opens a volume. */
  public interface Opener {
    /** Returns the volume, or throws the cause if it cannot be read. */
    Contents open() throws IOException;
  }

  /** Returns the candidate of a format that has one volume to a path. */
  public static Candidate only(Contents contents) {
    return new Candidate(new Series("1", "", contents.voxelCount()), () -> contents);
  }
}
