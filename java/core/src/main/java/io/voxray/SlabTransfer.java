package io.voxray;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Moves a region through pinned buffers, a slab at a time: one thread copies while another's is on
 * the bus.
 */
final class SlabTransfer {
  interface Move {
    void move(int slab, BufferPool.Loan buffer) throws IOException;
  }

  private final Device device;
  private final Slabs slabs;
  private final Move move;
  private final AtomicInteger next = new AtomicInteger();
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

  SlabTransfer(Device device, Slabs slabs, Move move) {
    this.device = device;
    this.slabs = slabs;
    this.move = move;
  }

  /** Returns, or throws, only once no thread is moving a slab. */
  void run(boolean parallel) {
    // A helper that starts after the caller has finished finds the phaser ended, and does nothing.
    Phaser working = new Phaser(1);
    int threads = Math.min(Workers.COPY_THREADS, Limits.BLOCK_BYTES / bufferBytes());
    int helpers = parallel ? Math.min(threads, slabs.size()) - 1 : 0;
    Runnable help =
        () -> {
          if (working.register() >= 0) {
            moveSlabs();
            working.arriveAndDeregister();
          }
        };
    try {
      for (int i = 0; i < helpers; i++) {
        Workers.COPY.execute(help);
      }
    } catch (RuntimeException | Error noThread) {
      failure.compareAndSet(null, noThread);
    }
    moveSlabs();
    working.awaitAdvance(working.arriveAndDeregister());
    Throwable thrown = failure.get();
    if (thrown instanceof IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    } else if (thrown instanceof RuntimeException e) {
      throw e;
    } else if (thrown instanceof Error e) {
      throw e;
    } else if (thrown != null) {
      throw new VoxrayException("the voxel source failed: " + thrown, thrown);
    }
  }

  private int bufferBytes() {
    return Math.max(Slabs.BYTES, slabs.bytes(0));
  }

  private void moveSlabs() {
    try (BufferPool.Loan buffer = device.slabs.borrow(bufferBytes())) {
      for (int i = next.getAndIncrement();
          i < slabs.size() && failure.get() == null;
          i = next.getAndIncrement()) {
        move.move(i, buffer);
      }
    } catch (Throwable e) {
      failure.compareAndSet(null, e);
    }
  }
}
