package io.voxray;

/** What a volume's values measure. It guides the {@linkplain Look#suggestedFor suggested look}. */
public enum Modality {
  /** X-ray attenuation in Hounsfield units. */
  CT,
  /** Magnetic resonance. */
  MR,
  /** The activity of a tracer: PET or SPECT. */
  PET,
  /** Light from a stained specimen. */
  FLUORESCENCE,
  /** A map from electron microscopy or crystallography. */
  ELECTRON_DENSITY,
  /** Whole numbers that each name a structure. */
  LABELS,
  /** Not stated. */
  UNKNOWN
}
