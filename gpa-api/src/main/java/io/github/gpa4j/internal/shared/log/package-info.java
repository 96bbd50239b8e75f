/** The library's log. */
@NullMarked
package io.github.gpa4j.internal.shared.log;

import org.jspecify.annotations.NullMarked;
