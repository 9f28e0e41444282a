package io.voxray.io.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.voxray.VoxelSource;
import io.voxray.io.VolumeFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;

/** Writes small NRRD files. */
public final class NrrdSamples {
  private NrrdSamples() {}

  /** Writes a header whose lines are separated by semicolons, a blank line, and the data. */
  public static Path write(Path folder, String fields, byte[]... data) throws IOException {
    String header = "NRRD0004\n" + fields.replaceAll("; ?", "\n") + "\n\n";
    return Files.write(folder.resolve("sample.nrrd"), join(header.getBytes(UTF_8), join(data)));
  }

  public static byte[] join(byte[]... parts) {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    for (byte[] part : parts) {
      all.writeBytes(part);
    }
    return all.toByteArray();
  }

  public static byte[] gzip(byte[] data) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
      out.write(data);
    }
    return packed.toByteArray();
  }

  public static float[] values(Path file) throws IOException {
    VoxelSource source = VolumeFiles.open(file);
    return source.readFloats(source.grid().region());
  }
}
