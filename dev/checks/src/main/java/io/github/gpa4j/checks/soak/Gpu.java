package io.github.gpa4j.checks.soak;

import io.github.gpa4j.Backend;
import io.github.gpa4j.Frame;
import io.github.gpa4j.Sampler;
import java.util.List;
import java.util.function.Consumer;

/** A real driver with work whose counts are known. Whatever the driver or its validation objects to is a fault. */
interface Gpu extends AutoCloseable {
    /** Opens {@code gl}, {@code overlay} or {@code vulkan}, on the driver that the environment selects. */
    static Gpu open(String api, Consumer<String> faults) {
        return api.equals("vulkan") ? new VulkanGpu(faults) : new GlGpu(faults, api.equals("overlay"));
    }

    /** Returns whether the driver runs over one of the GPUs in {@code dev/gpus}, which all have hardware counters. */
    static boolean isCounting() {
        return System.getenv().getOrDefault("LD_PRELOAD", "").contains("libcounting-");
    }

    /** The counting GPUs give every draw 8 vertices, and ours really have 3. */
    static int verticesPerDraw() {
        return isCounting() ? 8 : 3;
    }

    Backend backend();

    /** Returns the objects that this driver lets one count. */
    List<Resource> resources();

    /** Makes one draw. */
    void draw();

    /** Makes two draws, the first in a sample called {@code shadows}. */
    void drawScene(Sampler sampler);

    /** Draws the overlay, if there is one. Its draw would count in a sample that is open. */
    default void drawOverlay() {}

    /** Does what a game does at the end of a frame. */
    void swap();

    /** Waits until all work is done. */
    void finish();

    /** Is given each finished frame. */
    default void show(Frame frame) {}

    /** Is told that a context has been closed, and lets go of what went with it. */
    default void contextClosed() {}

    @Override
    void close();
}
