/** Internal: raw. */
@NullMarked
package io.voxray.io.formats.raw;

import org.jspecify.annotations.NullMarked;
