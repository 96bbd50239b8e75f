/** The overlay: frames become recent figures, those a panel of glyphs, and that one draw. */
@NullMarked
package io.github.gpa4j.gl.internal.overlay;

import org.jspecify.annotations.NullMarked;
