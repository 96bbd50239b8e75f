/**
 * Real engines. Each has a game that knows nothing of gpa4j, to run under the agent, and the same game with the library
 * called from code.
 */
@NullMarked
package io.github.gpa4j.examples.engines;

import org.jspecify.annotations.NullMarked;
