/** Internal: the transfer functions of other programs. This is not API. */
@NullMarked
package io.voxray.io.presets;

import org.jspecify.annotations.NullMarked;
