package io.voxray.cli;

import io.voxray.io.Progress;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import picocli.CommandLine;

/** Shows a long read on one line of a terminal, and leaves nothing behind. */
final class ProgressLine implements Progress, AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMillis(500);

  private final PrintWriter err;
  private final long showFrom;
  private String shown = "";

  ProgressLine(PrintWriter err, Duration patience) {
    this.err = err;
    showFrom = System.nanoTime() + patience.toNanos();
  }

  static ProgressLine of(CommandLine command) {
    boolean terminal = isTerminal();
    return new ProgressLine(
        terminal ? command.getErr() : new PrintWriter(PrintWriter.nullWriter()), PATIENCE);
  }

  /** Java's console needs standard output too, which is often redirected while errors are not. */
  private static boolean isTerminal() {
    try {
      return Path.of("/dev/stderr").toRealPath().toString().matches("/dev/(pts/|tty).*");
    } catch (IOException noSuchDevice) {
      return CommandLine.Help.Ansi.AUTO.enabled();
    }
  }

  @Override
  public synchronized void report(String step, long done, long total) {
    if (System.nanoTime() - showFrom >= 0) {
      show("voxray: " + step + " " + (int) (100.0 * (double) done / (double) total) + "%");
    }
  }

  @Override
  public synchronized void close() {
    show("");
  }

  private void show(String line) {
    if (!line.equals(shown)) {
      err.print("\r" + " ".repeat(shown.length()) + "\r" + line);
      err.flush();
      shown = line;
    }
  }
}
