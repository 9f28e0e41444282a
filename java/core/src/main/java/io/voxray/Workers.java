package io.voxray;

import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;

/** Daemon threads that end when idle, so they keep neither the JVM nor a class loader alive. */
final class Workers {
  /** Enough threads copying to fill the bus. */
  static final int COPY_THREADS = Math.min(8, Runtime.getRuntime().availableProcessors());

  static final Executor COPY = pool(COPY_THREADS);

  /** Enough frames in flight to fill a GPU with small ones. */
  static final Executor RENDER = pool(8);

  /** Each {@link TimeSeries} that is uploading takes one thread. */
  static final Executor UPLOAD = pool(8);

  private Workers() {}

  /**
   * Such a pool adds a thread when a user's callback waits for a future, so that cannot deadlock.
   */
  private static Executor pool(int threads) {
    int mostThreads = 1024;
    return new ForkJoinPool(
        threads,
        ForkJoinPool.defaultForkJoinWorkerThreadFactory,
        null,
        true,
        0,
        mostThreads,
        1,
        null,
        1,
        TimeUnit.SECONDS);
  }
}
