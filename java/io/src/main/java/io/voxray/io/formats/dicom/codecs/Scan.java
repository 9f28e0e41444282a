package io.voxray.io.formats.dicom.codecs;

import java.io.IOException;

/** A pass over the image, which gives some of its components. */
interface Scan {
  /** Decodes the rows of one restart interval, which owe nothing to those above them. */
  void decode(BitReader bits, int firstRow, int endRow) throws IOException;
}
