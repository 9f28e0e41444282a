/** Internal: OME-Zarr. */
@NullMarked
package io.voxray.io.formats.zarr;

import org.jspecify.annotations.NullMarked;
