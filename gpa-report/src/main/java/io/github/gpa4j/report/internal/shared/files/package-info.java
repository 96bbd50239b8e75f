/** Writes users' files so that a failure loses nothing. */
@NullMarked
package io.github.gpa4j.report.internal.shared.files;

import org.jspecify.annotations.NullMarked;
