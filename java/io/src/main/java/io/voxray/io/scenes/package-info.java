/** Internal: reads, writes and loads scene files. This is not API. */
@NullMarked
package io.voxray.io.scenes;

import org.jspecify.annotations.NullMarked;
