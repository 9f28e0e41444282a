package io.voxray.io.formats.dicom;

import io.voxray.io.Progress;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Works through a list on all cores, and reports from the calling thread. */
final class Batches {
  private static final int SIZE = 32 * Runtime.getRuntime().availableProcessors();

  private Batches() {}

  static <T, R> List<R> map(List<T> items, Function<T, R> work, String step, Progress progress)
      throws InterruptedIOException {
    List<R> results = new ArrayList<>();
    while (results.size() < items.size()) {
      int end = Math.min(results.size() + SIZE, items.size());
      results.addAll(items.subList(results.size(), end).parallelStream().map(work).toList());
      if (Thread.currentThread().isInterrupted()) {
        throw new InterruptedIOException("interrupted while " + step);
      }
      progress.report(step, end, items.size());
    }
    return results;
  }
}
