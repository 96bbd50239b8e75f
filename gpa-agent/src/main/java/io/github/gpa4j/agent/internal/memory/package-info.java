/** Estimates the memory of GL objects from the calls that give them storage. Nothing here calls GL. */
@NullMarked
package io.github.gpa4j.agent.internal.memory;

import org.jspecify.annotations.NullMarked;
