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
  /** The order of the bytes that the numbers become. */
  public static final ByteOrder ORDER = ByteOrder.LITTLE_ENDIAN;

  private static final int LONGEST_NUMBER = 1024;

  private final VoxelType type;

  public TextEncoding(VoxelType type) {
    this.type = type;
  }

  @Override
  public Payload locate(FileTail data, long skip, long bytes) throws IOException {
    if (skip == AT_END) {
      throw new IOException("text data cannot have a \"byte skip\" of -1");
    }
    FileTail text = data.afterBytes(skip);
    long voxels = bytes / type.bytes();
    if (text.size() < 2 * voxels - 1) {
      throw new IOException(
          "is truncated: the header needs %s numbers, which %s bytes of text cannot hold"
              .formatted(voxels, text.size()));
    }
    return new Payload(text, 0, bytes);
  }

  @Override
  InputStream decode(FileTail data) {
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
