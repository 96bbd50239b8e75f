/** What the agent's experiments found, as plain data. */
@NullMarked
package io.github.gpa4j.report.internal.shared.experiments;

import org.jspecify.annotations.NullMarked;
