/** The {@code gpa} command. */
@NullMarked
package io.github.gpa4j.cli;

import org.jspecify.annotations.NullMarked;
