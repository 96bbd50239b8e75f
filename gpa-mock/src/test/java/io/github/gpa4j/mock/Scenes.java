package io.github.gpa4j.mock;

import io.github.gpa4j.Sample;
import io.github.gpa4j.Sampler;

/** Instrumented code that knows nothing of the mock. */
final class Scenes {
    private Scenes() {}

    static void sceneWithShadows(Sampler sampler) {
        try (Sample scene = sampler.beginSample("scene")) {
            sampler.beginSample("shadows").close();
        }
    }
}
