package io.voxray.timings;

import io.voxray.Renderer;
import io.voxray.io.VolumeFiles;
import java.io.IOException;
import java.nio.file.Path;

/** Prints how long files take from their path to a volume on the device. */
public final class OpenTimings {
  private OpenTimings() {}

  /** Takes the paths. The first time includes loading and compiling the reader. */
  public static void main(String[] arguments) throws IOException {
    try (Renderer renderer = Renderer.open()) {
      System.out.println(renderer.device());
      for (String name : arguments) {
        Clock.Work open = turn -> renderer.upload(VolumeFiles.open(Path.of(name))).close();
        long start = System.nanoTime();
        open.run(0);
        Clock.report(name + ", first", (double) (System.nanoTime() - start) / 1e6, "ms");
        Clock.report(name, 3, open);
      }
    }
  }
}
