package io.voxray.io.packed;

import com.twelvemonkeys.imageio.metadata.tiff.Half;
import io.voxray.VoxelType;
import java.nio.ByteBuffer;

/** The number formats of files: each {@link VoxelType}, and three that must be converted. */
public enum Sample {
  UINT8(VoxelType.UINT8, 1),
  INT8(VoxelType.INT8, 1),
  UINT16(VoxelType.UINT16, 2),
  INT16(VoxelType.INT16, 2),
  UINT32(VoxelType.UINT32, 4),
  INT32(VoxelType.INT32, 4),
  FLOAT32(VoxelType.FLOAT32, 4),
  FLOAT64(VoxelType.FLOAT64, 8),
  FLOAT16(VoxelType.FLOAT32, 2),
  UINT64(VoxelType.FLOAT64, 8),
  INT64(VoxelType.FLOAT64, 8);

  private final VoxelType type;
  private final int bytes;

  Sample(VoxelType type, int bytes) {
    this.type = type;
    this.bytes = bytes;
  }

  public static Sample of(VoxelType type) {
    return valueOf(type.name());
  }

  public int bytes() {
    return bytes;
  }

  /** Returns the type that {@link #convert} writes. */
  VoxelType type() {
    return type;
  }

  /**
   * Converts one whole buffer into another, each in its own byte order, and moves neither. They may
   * be the same memory, unless the voxels are wider than the samples.
   */
  void convert(ByteBuffer from, ByteBuffer into) {
    switch (this) {
      case FLOAT16 -> {
        for (int at = 0; at < from.limit(); at += Short.BYTES) {
          into.putFloat(2 * at, Half.shortBitsToFloat(from.getShort(at)));
        }
      }
      case INT64, UINT64 -> {
        for (int at = 0; at < from.limit(); at += Long.BYTES) {
          long value = from.getLong(at);
          into.putDouble(at, (double) value + (this == UINT64 && value < 0 ? 0x1p64 : 0));
        }
      }
      case UINT8, INT8 -> into.put(0, from, 0, from.limit());
      case UINT16, INT16 -> into.asShortBuffer().put(from.asShortBuffer());
      case UINT32, INT32, FLOAT32 -> into.asIntBuffer().put(from.asIntBuffer());
      case FLOAT64 -> into.asLongBuffer().put(from.asLongBuffer());
    }
  }
}
