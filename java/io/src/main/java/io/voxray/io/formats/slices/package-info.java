/** Internal: 2D images. */
@NullMarked
package io.voxray.io.formats.slices;

import org.jspecify.annotations.NullMarked;
