package io.github.gpa4j.cli.demo;

import io.github.gpa4j.Sampler;
import io.github.gpa4j.cli.gl.Picture;

/** The scene on a real device. */
interface DrawnScene extends AutoCloseable {
    /** Submits one frame, inside the samples of its parts. */
    void frame(Sampler sampler);

    /** Waits for the frames so far, and throws if drawing them failed. */
    void finish();

    /** Returns the last frame. */
    Picture picture();

    @Override
    void close();
}
