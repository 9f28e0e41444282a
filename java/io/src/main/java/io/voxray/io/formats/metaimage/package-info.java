/** Internal: MetaImage. */
@NullMarked
package io.voxray.io.formats.metaimage;

import org.jspecify.annotations.NullMarked;
