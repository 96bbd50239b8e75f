package io.github.gpa4j.checks.soak;

import java.util.function.Consumer;

/** A game for the agent to profile. Like a streaming game, it has objects that live for one frame. */
interface Game {
    /** Opens a {@code gl} or a {@code vulkan} game, on the driver that the environment selects. */
    static Game open(String api, Consumer<String> faults) {
        return api.equals("vulkan") ? new VulkanGame(faults) : new GlGame(faults);
    }

    /** Returns what it draws on, which the caller closes. */
    Gpu gpu();

    /** Makes two draws in a group called {@code scene} and one in a group of this name, and ends the frame. */
    void frame(String tile);
}
