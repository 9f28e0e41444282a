package io.voxray.io.formats.dicom;

import java.util.List;

/**
 * The slices of one volume.
 *
 * @param times for each time point, the same number of slices from first to last
 * @param label what tells it from others in its series, or the empty string
 * @param warnings what was left out
 * @param fault why it is no volume after all, or the empty string
 */
record Stack(List<List<Slice>> times, String label, List<String> warnings, String fault) {
  static Stack of(List<List<Slice>> times) {
    return new Stack(times, "", List.of(), "");
  }

  static Stack refused(List<Slice> slices, String fault) {
    return new Stack(List.of(slices), "", List.of(), fault);
  }

  Stack labelled(String more) {
    return new Stack(times, (more + " " + label).strip(), warnings, fault);
  }

  Slice first() {
    return times.get(0).get(0);
  }

  List<Slice> slices() {
    return times.stream().flatMap(List::stream).toList();
  }

  int depth() {
    return times.get(0).size();
  }

  int channels() {
    return first().image().format.isColor() ? 3 : 1;
  }

  long voxels() {
    return first().area().voxelCount() * depth() * times.size() * channels();
  }
}
