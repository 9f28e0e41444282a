package io.voxray;

/**
 * A look that fits itself to a volume's values and unit. {@link Presets} has Voxray's own.
 *
 * <pre>{@code
 * Layer bones = Layer.of(ct, Presets.CT_BONE.lookFor(ct));
 * }</pre>
 */
public interface Preset {
  /** Returns the look for a volume. */
  Look lookFor(Volume volume);
}
