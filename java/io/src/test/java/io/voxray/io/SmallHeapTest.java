package io.voxray.io;

import static org.assertj.core.api.Assertions.assertThat;

import io.voxray.Renderer;
import io.voxray.Volume;
import io.voxray.testing.OwnJvm;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A file is never held in the heap. With -Dvoxray.large=true it has 5 GB. */
class SmallHeapTest {
  @Test
  void aFileManyTimesTheHeapUploadsWhole(@TempDir Path folder) throws Exception {
    int slices = Boolean.getBoolean("voxray.large") ? 2500 : 150;
    Path path = folder.resolve("a_1000x1000x" + slices + "_uint16.raw");
    try (var file = new RandomAccessFile(path.toFile(), "rw")) {
      file.seek(2_000_000L * slices - 2);
      file.write(new byte[] {7, 0});
    }
    assertThat(new OwnJvm("-Xmx48m").run(Upload.class, path)).contains("largest 7.0");
  }

  static final class Upload {
    private Upload() {}

    public static void main(String[] arguments) throws IOException {
      try (Renderer renderer = Renderer.open();
          Volume volume = renderer.upload(VolumeFiles.open(Path.of(arguments[0])))) {
        System.out.println("largest " + volume.range().max());
      }
    }
  }
}
