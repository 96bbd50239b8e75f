package io.github.gpa4j.cli.demo;

import io.github.gpa4j.Sample;
import io.github.gpa4j.Sampler;
import java.util.Locale;
import java.util.function.Consumer;

/** The pieces of work in the demo's frame. */
enum Part {
    SHADOWS,
    RINGS,
    FLOOR,
    POST;

    /** Does a frame's work inside its nested samples. */
    static void frame(Sampler sampler, Consumer<Part> work) {
        try (Sample frame = sampler.beginSample("frame")) {
            SHADOWS.run(sampler, work);
            try (Sample world = sampler.beginSample("world")) {
                RINGS.run(sampler, work);
                FLOOR.run(sampler, work);
            }
            POST.run(sampler, work);
        }
    }

    private void run(Sampler sampler, Consumer<Part> work) {
        try (Sample sample = sampler.beginSample(name().toLowerCase(Locale.ROOT))) {
            work.accept(this);
        }
    }
}
