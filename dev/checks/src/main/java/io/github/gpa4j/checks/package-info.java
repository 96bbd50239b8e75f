/** The program behind {@code scripts/check-packaging}. */
@NullMarked
package io.github.gpa4j.checks;

import org.jspecify.annotations.NullMarked;
