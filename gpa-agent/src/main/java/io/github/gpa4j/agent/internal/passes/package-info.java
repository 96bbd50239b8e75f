/** Tells a game's passes apart by their Java callers and shader programs, and counts what each does. */
@NullMarked
package io.github.gpa4j.agent.internal.passes;

import org.jspecify.annotations.NullMarked;
