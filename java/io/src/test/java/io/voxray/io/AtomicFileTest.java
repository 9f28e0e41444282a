package io.voxray.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.voxray.io.support.AtomicFile;
import io.voxray.testing.OwnJvm;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
  @TempDir Path folder;

  @Test
  void aFailedWriteLeavesTheOldFileAndNoOther() throws IOException {
    Path file = Files.writeString(folder.resolve("a.png"), "old");
    AtomicFile.Content failing =
        out -> {
          out.write(new byte[100_000]);
          throw new IOException("disk full");
        };
    assertThatIOException()
        .isThrownBy(() -> AtomicFile.write(file, failing))
        .withMessage(file + ": disk full");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("a.png");
  }

  @Test
  void aMissingFolderIsReportedUnderTheTargetsName() {
    Path file = folder.resolve("absent/a.png");
    assertThatIOException()
        .isThrownBy(() -> AtomicFile.write(file, out -> out.write('x')))
        .withMessage(file + ": no such file or folder");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void writesThroughALinkWithOrdinaryPermissions() throws IOException {
    Path file = Files.createFile(folder.resolve("a.png"));
    var ordinary = Files.getPosixFilePermissions(file);
    Path link = Files.createSymbolicLink(folder.resolve("link.png"), file);
    AtomicFile.write(link, out -> out.write('x'));
    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("x");
    assertThat(Files.getPosixFilePermissions(file)).isEqualTo(ordinary);
  }

  @Test
  void aShutdownRemovesTheDraftAndAHookCanStillWrite() throws Exception {
    new OwnJvm().run(ExitInMidWrite.class, folder);
    assertThat(folder.toFile().list()).containsExactly("hook.png");
    assertThat(folder.resolve("hook.png")).hasContent("x");
  }

  static final class ExitInMidWrite {
    public static void main(String[] arguments) throws IOException {
      Path folder = Path.of(arguments[0]);
      Runtime.getRuntime().addShutdownHook(new Thread(() -> save(folder.resolve("hook.png"))));
      AtomicFile.write(folder.resolve("a.png"), out -> System.exit(0));
    }

    private static void save(Path file) {
      try {
        AtomicFile.write(file, out -> out.write('x'));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
