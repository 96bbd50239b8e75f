/** The agent's options, as {@code -javaagent} and {@code gpa run} both check them. */
@NullMarked
package io.github.gpa4j.agent.internal.shared.options;

import org.jspecify.annotations.NullMarked;
