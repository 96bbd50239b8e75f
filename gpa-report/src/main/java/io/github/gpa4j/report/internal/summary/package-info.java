/** Statistics of a whole recording, gathered in one pass in memory that does not grow with its length. */
@NullMarked
package io.github.gpa4j.report.internal.summary;

import org.jspecify.annotations.NullMarked;
