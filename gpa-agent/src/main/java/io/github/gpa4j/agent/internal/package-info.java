/** The life of the agent in a game: its start, its intervals, its faults and its end. Start at {@code Agent}. */
@NullMarked
package io.github.gpa4j.agent.internal;

import org.jspecify.annotations.NullMarked;
