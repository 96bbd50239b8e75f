package io.github.gpa4j.report;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Sampler;
import io.github.gpa4j.mock.MockBackend;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** A game on the mock: "scene" takes 2 ms of its own and holds "shadows", which takes 3 ms and 300 vertices. */
public final class Game implements AutoCloseable {
    public final MockBackend gpu = MockBackend.generic();
    public final GpaContext gpa = GpaContext.open(gpu);
    public final CounterSet counters = gpa.enable("GPUTime", "VerticesSubmitted");
    private FrameProfiler profiler;

    public void play(int frames, Consumer<Frame> consumer) {
        for (int i = 0; i < frames; i++) {
            frame(Duration.ofMillis(3), consumer);
        }
    }

    public void frame(Duration shadows, Consumer<Frame> consumer) {
        if (profiler == null) {
            profiler = gpa.profileFrames(counters);
        }
        render(profiler, shadows);
        gpu.swapBuffers();
        profiler.endFrame();
        profiler.await(Duration.ofMinutes(1), consumer);
    }

    Results measure(Duration shadows) {
        return gpa.measure(counters, pass -> render(pass, shadows));
    }

    /** Measures a sample of 1 ms for each name. */
    Results measure(List<String> names) {
        return gpa.measure(counters, pass -> {
            for (String name : names) {
                try (Sample sample = pass.beginSample(name)) {
                    gpu.elapse(Duration.ofMillis(1)).elapseCpu(Duration.ofMillis(1));
                }
            }
        });
    }

    private void render(Sampler sampler, Duration shadowTime) {
        try (Sample scene = sampler.beginSample("scene")) {
            gpu.elapse(Duration.ofMillis(2));
            try (Sample shadows = sampler.beginSample("shadows")) {
                gpu.elapse(shadowTime).count("VerticesSubmitted", 300);
            }
        }
    }

    @Override
    public void close() {
        gpa.close();
    }
}
