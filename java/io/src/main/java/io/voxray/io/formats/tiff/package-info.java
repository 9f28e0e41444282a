/** Internal: TIFF. */
@NullMarked
package io.voxray.io.formats.tiff;

import org.jspecify.annotations.NullMarked;
