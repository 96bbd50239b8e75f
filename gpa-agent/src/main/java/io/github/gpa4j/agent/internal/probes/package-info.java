/** What each GL function means to the agent: a draw, a swap, an allocation. One class for each feature. */
@NullMarked
package io.github.gpa4j.agent.internal.probes;

import org.jspecify.annotations.NullMarked;
