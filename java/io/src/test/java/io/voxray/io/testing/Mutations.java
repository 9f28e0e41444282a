package io.voxray.io.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.fail;

import com.sun.management.ThreadMXBean;
import io.voxray.Region;
import io.voxray.VoxelSource;
import io.voxray.io.VolumeFile;
import io.voxray.io.VolumeFiles;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * A seeded mutation fuzzer. A damaged file must be read or be refused in one line, with no large
 * allocation. -Dvoxray.fuzz.rounds and -Dvoxray.fuzz.seed make a longer or another run.
 */
public final class Mutations {
  private static final int ROUNDS = Integer.getInteger("voxray.fuzz.rounds", 200);
  private static final long SEED = Long.getLong("voxray.fuzz.seed", 1);
  private static final long MOST_BYTES = 256 << 20;
  private static final int MOST_SLABS = 4;
  private static final int[] NUMBERS = {
    0, 1, -1, 2, 255, 32767, 32768, 65535, 65536, Integer.MAX_VALUE, Integer.MIN_VALUE, 0x7FC00000
  };
  private static final String[] WORDS = {
    "0", "-1", "99999", "9999999999999999999999", "1e308", "nan", "null", "[]", "\"\"", "\n", " "
  };

  /** Reads a file that may be damaged. */
  public interface Reader {
    void read() throws IOException;
  }

  private Mutations() {}

  /** Damages {@code victim} again and again, and each time reads the volume at {@code opened}. */
  public static void ofVolume(Path opened, Path victim) throws IOException {
    of(victim, () -> readSome(VolumeFiles.open(opened)));
  }

  public static void of(Path victim, Reader reader) throws IOException {
    reader.read();
    byte[] sound = Files.readAllBytes(victim);
    Random random = new Random(SEED);
    for (int round = 0; round < ROUNDS; round++) {
      byte[] damaged = sound.clone();
      for (int n = random.nextInt(3); n >= 0 && damaged.length > Integer.BYTES; n--) {
        damaged = mutate(damaged, random);
      }
      Files.write(victim, damaged);
      String label = "%s, seed %s, round %s".formatted(victim.getFileName(), SEED, round);
      long before = allocated();
      try {
        reader.read();
      } catch (IOException e) {
        assertThat(e.getMessage()).as(label).doesNotContain("\n").doesNotEndWith(": null");
      } catch (RuntimeException | Error e) {
        fail(label, e);
      }
      assertThat(allocated() - before).as(label).isLessThan(MOST_BYTES);
    }
    Files.write(victim, sound);
  }

  private static long allocated() {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    return Arrays.stream(threads.getThreadAllocatedBytes(threads.getAllThreadIds())).sum();
  }

  private static byte[] mutate(byte[] bytes, Random random) {
    // Headers are at the start, and some indexes are at the end.
    int reach = Math.min(bytes.length - Integer.BYTES, 64 << random.nextInt(12));
    int at =
        random.nextInt(5) > 0
            ? random.nextInt(reach)
            : bytes.length - Integer.BYTES - random.nextInt(reach);
    ByteBuffer view =
        ByteBuffer.wrap(bytes)
            .order(random.nextBoolean() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    switch (random.nextInt(10)) {
      case 0 -> {
        return Arrays.copyOf(bytes, at);
      }
      case 1, 2 -> {
        byte[] word = WORDS[random.nextInt(WORDS.length)].getBytes(StandardCharsets.US_ASCII);
        int rest = bytes.length - at - 1;
        return ByteBuffer.allocate(at + word.length + rest)
            .put(bytes, 0, at)
            .put(word)
            .put(bytes, at + 1, rest)
            .array();
      }
      case 3, 4 -> view.putInt(at & ~1, NUMBERS[random.nextInt(NUMBERS.length)]);
      case 5 -> view.putShort(at & ~1, (short) NUMBERS[random.nextInt(NUMBERS.length)]);
      case 6 -> view.put(at, (byte) ('0' + random.nextInt(10)));
      case 7 -> view.put(at, (byte) (bytes[at] ^ (1 << random.nextInt(8))));
      default -> view.put(at, (byte) random.nextInt());
    }
    return bytes;
  }

  private static void readSome(VolumeFile file) throws IOException {
    VoxelSource last = file.voxels(file.channels() - 1, file.timepoints() - 1);
    List<Region> slabs = last.slabs();
    for (Region slab : slabs.subList(0, Math.min(slabs.size(), MOST_SLABS))) {
      last.read(slab, ByteBuffer.allocate((int) slab.voxelCount() * last.type().bytes()));
    }
  }
}
