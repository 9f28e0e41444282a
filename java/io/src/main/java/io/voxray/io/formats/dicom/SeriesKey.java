package io.voxray.io.formats.dicom;

/** What the files of one series share. The UID is not enough: anonymizers blank it, or reuse it. */
record SeriesKey(String uid, String study, double number, String frameOfReference) {
  static SeriesKey of(Attributes attributes) {
    String uid = attributes.text(Tag.SERIES_UID);
    return new SeriesKey(
        uid,
        attributes.text(Tag.STUDY_UID),
        attributes.hint(Tag.SERIES_NUMBER, 0),
        // Other anonymizers keep the series, and give each file a frame of its own.
        uid.isEmpty() ? attributes.text(Tag.FRAME_OF_REFERENCE) : "");
  }
}
