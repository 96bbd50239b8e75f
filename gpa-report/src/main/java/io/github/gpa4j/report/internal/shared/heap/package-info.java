/** The share of a game's heap that the agent may take. */
@NullMarked
package io.github.gpa4j.report.internal.shared.heap;

import org.jspecify.annotations.NullMarked;
