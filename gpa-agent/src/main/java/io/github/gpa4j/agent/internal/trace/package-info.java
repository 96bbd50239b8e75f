/** Keeps calls with their arguments, and words them. Types and enum names come from the game's own LWJGL. */
@NullMarked
package io.github.gpa4j.agent.internal.trace;

import org.jspecify.annotations.NullMarked;
