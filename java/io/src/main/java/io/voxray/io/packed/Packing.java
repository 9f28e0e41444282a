package io.voxray.io.packed;

import io.voxray.VoxelType;
import io.voxray.io.support.Rescale;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** How a sample's bytes give its real value. */
public record Packing(Sample sample, ByteOrder order, Rescale rescale) {
  public Packing(Sample sample, ByteOrder order) {
    this(sample, order, Rescale.NONE);
  }

  public Packing withRescale(Rescale rescale) {
    return new Packing(sample, order, rescale);
  }

  /** Returns the type of the real values. */
  VoxelType type() {
    if (rescale.isIdentity()) {
      return sample.type();
    }
    return switch (sample) {
      case UINT8 -> rescale.typeFor(0, 0xFF);
      case INT8 -> rescale.typeFor(Byte.MIN_VALUE, Byte.MAX_VALUE);
      case UINT16 -> rescale.typeFor(0, 0xFFFF);
      case INT16 -> rescale.typeFor(Short.MIN_VALUE, Short.MAX_VALUE);
      default -> VoxelType.FLOAT32;
    };
  }

  /** Returns whether the samples are already voxels, for a buffer in some order. */
  boolean needsNoWork(ByteOrder wanted) {
    return rescale.isIdentity() && isVoxelType() && (order == wanted || sample.bytes() == 1);
  }

  private boolean isVoxelType() {
    return sample == Sample.of(sample.type());
  }

  /** Writes the real values of a buffer of samples. */
  void unpack(ByteBuffer samples, ByteBuffer into) {
    samples.order(order);
    if (rescale.isIdentity()) {
      sample.convert(samples, into);
    } else if (isVoxelType()) {
      rescale.convert(samples, sample.type(), into, type());
    } else {
      ByteBuffer wide =
          ByteBuffer.allocate(samples.limit() / sample.bytes() * sample.type().bytes());
      sample.convert(samples, wide);
      rescale.convert(wide, sample.type(), into, type());
    }
  }
}
