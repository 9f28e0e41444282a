package io.voxray.io.packed;

import static io.voxray.io.support.FileErrors.quote;

import io.voxray.VoxelType;
import io.voxray.io.support.Numbers;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Voxels as decimal numbers, between white space or commas. */
public final class TextEncoding extends StreamEncoding {
  private static final ByteOrder ORDER = ByteOrder.LITTLE_ENDIAN;
  private static final int LONGEST_NUMBER = 1024;

  private final VoxelType type;

  /** A number takes at least a digit and a space. */
  public TextEncoding(Sample sample) {
    super("text", sample.type().bytes() / 2.0);
    type = sample.type();
  }

  /** Returns the form of the bytes that numbers of a type become. */
  public static Packing packing(Sample sample) {
    return new Packing(Sample.of(sample.type()), ORDER);
  }

  /** The skip counts bytes of the text. */
  @Override
  public Bytes locate(FileTail data, long skip, long bytes) throws IOException {
    if (skip == AT_END) {
      throw new IOException("text data cannot be found from the end of its file");
    }
    return super.locate(data.afterBytes(skip), 0, bytes);
  }

  @Override
  public InputStream decode(FileTail data) {
    InputStream text = data.stream();
    ByteBuffer voxel = ByteBuffer.allocate(Long.BYTES).order(ORDER).limit(0);
    return new BlockInputStream() {
      @Override
      int fill(ByteBuffer into) throws IOException {
        int start = into.position();
        while (into.hasRemaining() && (voxel.hasRemaining() || parseNext(text, voxel))) {
          into.put(voxel.get());
        }
        return into.position() > start ? into.position() - start : -1;
      }
    };
  }

  private boolean parseNext(InputStream text, ByteBuffer voxel) throws IOException {
    String word = nextWord(text);
    if (word.isEmpty()) {
      return false;
    }
    double value = Numbers.real("data", word);
    voxel.clear();
    if (type == VoxelType.FLOAT32) {
      voxel.putFloat(0, (float) value);
    } else if (type == VoxelType.FLOAT64) {
      voxel.putDouble(0, value);
    } else if (type.get(voxel.putLong(0, (long) value)) != value) {
      throw new IOException("the voxel " + quote(word) + " does not fit the type " + type);
    }
    voxel.position(0).limit(type.bytes());
    return true;
  }

  private static String nextWord(InputStream text) throws IOException {
    StringBuilder word = new StringBuilder();
    for (int next = text.read(); next >= 0; next = text.read()) {
      if (next != ',' && !Character.isWhitespace(next)) {
        word.append((char) next);
      } else if (!word.isEmpty()) {
        break;
      }
      if (word.length() > LONGEST_NUMBER) {
        throw new IOException("the voxel " + quote(word.toString()) + " is too long for a number");
      }
    }
    return word.toString();
  }
}
