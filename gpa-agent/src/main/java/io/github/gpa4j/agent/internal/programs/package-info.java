/** Follows a game's shader programs, and hands their source to the recording. */
@NullMarked
package io.github.gpa4j.agent.internal.programs;

import org.jspecify.annotations.NullMarked;
