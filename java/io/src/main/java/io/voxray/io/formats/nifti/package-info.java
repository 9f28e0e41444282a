/** Internal: NIfTI. */
@NullMarked
package io.voxray.io.formats.nifti;

import org.jspecify.annotations.NullMarked;
