/** Internal: decoders for DICOM's compressed frames. */
@NullMarked
package io.voxray.io.formats.dicom.codecs;

import org.jspecify.annotations.NullMarked;
