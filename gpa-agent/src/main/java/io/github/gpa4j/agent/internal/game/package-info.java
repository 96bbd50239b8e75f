/** Looks into the game: at its stack, at its native memory, and at GL through its LWJGL. */
@NullMarked
package io.github.gpa4j.agent.internal.game;

import org.jspecify.annotations.NullMarked;
