/** What the agent learns about a game's passes, shader programs and single draws, as plain data. */
@NullMarked
package io.github.gpa4j.report.internal.shared.passes;

import org.jspecify.annotations.NullMarked;
