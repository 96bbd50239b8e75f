/** Finds out what the render thread does in each frame: calls that can stall, collections and stack samples. */
@NullMarked
package io.github.gpa4j.agent.internal.activity;

import org.jspecify.annotations.NullMarked;
