/**
 * Internal: voxels that follow one another in a file, raw, compressed or as text. This is not API.
 */
@NullMarked
package io.voxray.io.packed;

import org.jspecify.annotations.NullMarked;
