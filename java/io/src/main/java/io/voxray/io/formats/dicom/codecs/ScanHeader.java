package io.voxray.io.formats.dicom.codecs;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * The start of a scan, whose fields lossless JPEG and JPEG-LS use differently.
 *
 * @param components the place of each in the frame
 * @param tables the Huffman or mapping tables of each component
 * @param method the predictor, or the error that JPEG-LS allows
 * @param interleave the mode of JPEG-LS
 * @param pointTransform how many low bits were dropped
 */
record ScanHeader(
    List<Integer> components,
    List<Integer> tables,
    int method,
    int interleave,
    int pointTransform) {
  static ScanHeader read(ByteBuffer segment, String componentIds) throws IOException {
    List<Integer> components = new ArrayList<>();
    List<Integer> tables = new ArrayList<>();
    for (int n = segment.get() & 0xFF; n > 0; n--) {
      int component = componentIds.indexOf(segment.get() & 0xFF);
      Faults.require(component >= 0, "a scan has an unknown component");
      components.add(component);
      tables.add(segment.get() & 0xFF);
    }
    Faults.require(!components.isEmpty(), "a scan is empty");
    return new ScanHeader(
        components, tables, segment.get() & 0xFF, segment.get() & 0xFF, segment.get() & 0xF);
  }
}
