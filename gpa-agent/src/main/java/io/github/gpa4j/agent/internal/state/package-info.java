/** What the agent knows about GL: its contexts, and the draws made in them. */
@NullMarked
package io.github.gpa4j.agent.internal.state;

import org.jspecify.annotations.NullMarked;
