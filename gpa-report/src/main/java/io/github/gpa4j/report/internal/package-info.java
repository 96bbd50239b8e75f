/** The agent's way in. Not part of the API. */
@NullMarked
package io.github.gpa4j.report.internal;

import org.jspecify.annotations.NullMarked;
