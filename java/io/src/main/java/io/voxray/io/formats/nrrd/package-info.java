/** Internal: NRRD. */
@NullMarked
package io.voxray.io.formats.nrrd;

import org.jspecify.annotations.NullMarked;
