/** What a file format implements, to be found through {@link java.util.ServiceLoader}. */
@NullMarked
package io.voxray.io.spi;

import org.jspecify.annotations.NullMarked;
