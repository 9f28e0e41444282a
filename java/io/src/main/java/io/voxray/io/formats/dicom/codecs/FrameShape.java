package io.voxray.io.formats.dicom.codecs;

/**
 * What the DICOM header says of a frame.
 *
 * @param columns the width
 * @param rows the height
 * @param samples to a pixel
 * @param bitsAllocated to a sample
 * @param photometric the Photometric Interpretation, such as {@code MONOCHROME2}
 */
public record FrameShape(
    int columns, int rows, int samples, int bitsAllocated, String photometric) {}
