/** Follows a recording while it grows, for the live page. */
@NullMarked
package io.github.gpa4j.report.internal.live;

import org.jspecify.annotations.NullMarked;
