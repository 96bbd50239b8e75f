/** The GL driver: one small class for each extension, over calls made by address. */
@NullMarked
package io.github.gpa4j.gl.internal;

import org.jspecify.annotations.NullMarked;
