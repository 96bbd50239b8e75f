/** The agent's way in. Not part of the API. */
@NullMarked
package io.github.gpa4j.report.internal.shared;

import org.jspecify.annotations.NullMarked;
