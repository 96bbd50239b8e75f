/**
 * Rewrites LWJGL's classes as they load, so that each step from Java into GL is an {@code invokedynamic}. What happens
 * at such a call site is decided when the game first uses it.
 */
@NullMarked
package io.github.gpa4j.agent.internal.rewrite;

import org.jspecify.annotations.NullMarked;
