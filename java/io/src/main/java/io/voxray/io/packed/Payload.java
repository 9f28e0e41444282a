package io.voxray.io.packed;

/**
 * The voxels in one file.
 *
 * @param data the encoded bytes
 * @param skip the decoded bytes before the first voxel
 * @param bytes the decoded bytes that the voxels take
 */
public record Payload(FileTail data, long skip, long bytes) {}
