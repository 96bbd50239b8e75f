/**
 * What {@code scripts/fuzz} runs. A target feeds bytes to one parser and then uses what came out. The parser's own
 * refusal is the one exception that may be thrown. A target that needs package-private code is in that code's package.
 */
@NullMarked
package io.github.gpa4j.fuzz;

import org.jspecify.annotations.NullMarked;
