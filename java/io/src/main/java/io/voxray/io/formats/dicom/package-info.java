/** Internal: DICOM. */
@NullMarked
package io.voxray.io.formats.dicom;

import org.jspecify.annotations.NullMarked;
