package io.voxray.io.spi;

import io.voxray.io.OpenOptions;
import java.io.IOException;
import java.util.List;

/**
 * A file format. List yours in {@code META-INF/services/io.voxray.io.spi.VolumeFormat}.
 *
 * <p>A failure is an {@link IOException} or an {@link IllegalArgumentException} whose message gives
 * the cause in one line. The path that the user named is put before it.
 */
public interface VolumeFormat {
  /** How sure a format is that a path is its own. The surest one reads it. */
  enum Claim {
    /** It is not. */
    NONE,
    /** Only if no other format wants it. */
    LAST_RESORT,
    /** Its name suggests so. */
    BY_NAME,
    /** Its content shows it. */
    BY_CONTENT
  }

  /** Returns the name that users know, such as {@code NIfTI}. */
  String name();

  /** Judges a path quickly. */
  Claim claim(Probe probe) throws IOException;

  /** Returns the volumes at a path that this format has claimed: at least one, in a fixed order. */
  List<Candidate> volumes(Probe probe, OpenOptions options) throws IOException;
}
