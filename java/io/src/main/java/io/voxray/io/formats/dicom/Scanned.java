package io.voxray.io.formats.dicom;

import io.voxray.io.support.FileErrors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What a file turned out to be.
 *
 * @param attributes as many as could be read; none if it is not DICOM
 * @param slices none if it has no image, or has a fault
 * @param fault why its image cannot be read, or the empty string
 */
record Scanned(Path file, Attributes attributes, List<Slice> slices, String fault) {
  static Scanned of(Path file) {
    Attributes attributes = new Attributes(null);
    try {
      long size = FileErrors.sizeOfRegular(file);
      try (ElementInput in = new ElementInput(Files.newInputStream(file), size)) {
        Optional<Image> image =
            HeaderParser.isDicom(in.peek(HeaderParser.HEAD_BYTES))
                ? new HeaderParser(file, in, attributes).parse()
                : Optional.empty();
        if (image.isEmpty() && attributes.has(Tag.BITS_ALLOCATED)) {
          throw new IOException("it ends before its pixels; the file is truncated");
        }
        return new Scanned(
            file, attributes, image.isEmpty() ? List.of() : Slices.of(image.get()), "");
      }
    } catch (IOException e) {
      return new Scanned(file, attributes, List.of(), FileErrors.reason(e));
    }
  }

  SeriesKey series() {
    return SeriesKey.of(attributes);
  }

  String instance() {
    return attributes.text(Tag.INSTANCE_UID);
  }

  /** Returns the UID of the kind of object, or the empty string. */
  String kind() {
    return attributes.text(attributes.has(Tag.SOP_CLASS) ? Tag.SOP_CLASS : Tag.STORED_CLASS);
  }

  /** Returns what copies of one instance share. Some anonymizers give all files one UID. */
  String identity() {
    return instance().isEmpty()
        ? file.toString()
        : String.join(
            " ",
            series().toString(),
            instance(),
            attributes.text(Tag.INSTANCE_NUMBER),
            attributes.text(Tag.IMAGE_POSITION),
            attributes.text(Tag.ACQUISITION_TIME),
            attributes.text(Tag.ECHO_TIME));
  }

  /** Returns why it gave no slices. */
  String reason() {
    if (!fault.isEmpty()) {
      return fault;
    } else if (kind().isEmpty()) {
      return "is not a DICOM file, or its start is damaged";
    }
    String modality = attributes.text(Tag.MODALITY);
    return "is a DICOM file with no image in it"
        + (modality.isEmpty() ? "" : " (" + FileErrors.quote(modality) + ")");
  }
}
