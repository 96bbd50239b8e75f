/** What {@code scripts/soak} runs: work is repeated on a {@code Gpu}, while a {@code Watch} looks for growth. */
@NullMarked
package io.github.gpa4j.checks.soak;

import org.jspecify.annotations.NullMarked;
