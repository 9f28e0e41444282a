package io.voxray.io;

/**
 * One of the volumes that a path holds.
 *
 * @param id picks it in {@link OpenOptions#withSeries}. A bare number is its place from 1. Any
 *     other id stays the same when other volumes are added to the path; for DICOM it starts with
 *     the series UID.
 * @param description what a person would know it by, with its size
 * @param voxels the number of voxels in all its channels and time points
 */
public record Series(String id, String description, long voxels) {}
