/** Creates contexts with no window. The only code that needs {@code lwjgl-egl}. */
@NullMarked
package io.github.gpa4j.gl.internal.egl;

import org.jspecify.annotations.NullMarked;
