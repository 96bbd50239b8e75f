/** What the agent learns about a game's GL calls and objects, as plain data. */
@NullMarked
package io.github.gpa4j.report.internal.shared.calls;

import org.jspecify.annotations.NullMarked;
