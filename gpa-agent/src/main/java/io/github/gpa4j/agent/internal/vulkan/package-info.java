/**
 * Follows a Vulkan game's devices, command buffers, pipelines and memory. No class here is loaded before the game's
 * first Vulkan call, so a GL game needs no {@code lwjgl-vulkan}.
 */
@NullMarked
package io.github.gpa4j.agent.internal.vulkan;

import org.jspecify.annotations.NullMarked;
