/** Writes names and numbers for people to read. */
@NullMarked
package io.github.gpa4j.internal.shared.text;

import org.jspecify.annotations.NullMarked;
