package io.voxray.io;

/**
 * Hears how far a long read has come. Calls may come from any thread, but one at a time. An
 * unchecked exception from the listener stops the read and reaches its caller.
 */
public interface Progress {
  /** Ignores all progress. */
  Progress NONE = (step, done, total) -> {};

  /**
   * Reports on a step.
   *
   * @param step a few words, such as {@code reading headers}
   * @param done how much is done, in the step's own units
   * @param total how much there is
   */
  void report(String step, long done, long total);
}
