package io.github.gpa4j.cli.doctor;

import io.github.gpa4j.cli.gl.ShaderStage;
import io.github.gpa4j.cli.gl.Size;
import java.util.Map;
import java.util.function.IntConsumer;

/** Runs the doctor's shaders through one graphics API. What it returns submits the work, and need not wait for it. */
interface WorkRunner extends AutoCloseable {
    boolean has(ShaderStage stage);

    /** Returns a draw of triangles, or of patches if there is tessellation, that takes no attribute. */
    Runnable draw(Size target, int vertices, Map<ShaderStage, String> shaders);

    /** Returns any number of draws of one triangle. They blend, so that a driver cannot skip those that are covered. */
    IntConsumer blendedDraws(Size target, Map<ShaderStage, String> shaders);

    /** Returns a dispatch that has an image to write at binding 0. */
    Runnable dispatch(Size image, int groups, String shader);

    /** Waits for all work so far, and throws if any failed. */
    void finish();

    @Override
    void close();
}
