/** Internal: MRC. */
@NullMarked
package io.voxray.io.formats.mrc;

import org.jspecify.annotations.NullMarked;
