package io.voxray;

import java.util.OptionalInt;

/**
 * What lies under a pixel.
 *
 * @param world the point, in the scene's world
 * @param layer the index in {@link Scene#layers()} of the layer that shows most there
 * @param i the column of that layer's nearest voxel
 * @param j its row
 * @param k its slice
 * @param value that voxel's value
 * @param label the label there, of the layer or of its segmentation; empty if there is none, or it
 *     is 0
 */
public record Pick(Vec3 world, int layer, int i, int j, int k, double value, OptionalInt label) {}
