/** Internal: what the readers and writers share. This is not API. */
@NullMarked
package io.voxray.io.support;

import org.jspecify.annotations.NullMarked;
