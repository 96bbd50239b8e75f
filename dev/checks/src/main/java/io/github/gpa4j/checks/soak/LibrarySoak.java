package io.github.gpa4j.checks.soak;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Sampler;
import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Consumer;

/** A game that calls the library: many frames on one context, and then many contexts. */
final class LibrarySoak {
    /** Each driver reads those that it has. */
    static final String[] COUNTERS = {"GPUTime", "VerticesSubmitted", "TexUnitBusy", "L2*", "PS*", "VALU*"};

    static final long HEAP_ALLOWANCE = 256;
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private final Gpu gpu;
    private final Consumer<String> faults;
    private final Watch watch;
    private final Consumer<Frame> checkFrame = this::check;
    private long delivered;
    private long intrusive;

    LibrarySoak(Gpu gpu, Consumer<String> faults) {
        this.gpu = gpu;
        this.faults = faults;
        watch = new Watch(gpu, HEAP_ALLOWANCE, faults);
    }

    void run(int frames, int opens) throws IOException {
        frames(frames);
        gpu.contextClosed();
        watch.repeat("opens", opens, this::openAndClose, gpu::finish);
    }

    private void frames(int count) throws IOException {
        FrameOptions options = FrameOptions.defaults().withDebugGroups(true).withMemoryInterval(60);
        try (GpaContext gpa = GpaContext.open(gpu.backend());
                FrameProfiler profiler = gpa.profileFrames(gpa.enableAvailable(COUNTERS), options)) {
            watch.repeat("frames", count, () -> frame(profiler), () -> profiler.await(PATIENCE, checkFrame));
            System.out.printf(
                    Locale.ROOT,
                    "%,d frames delivered, %,d of them with hardware counters; %,d dropped%n%n",
                    delivered,
                    intrusive,
                    profiler.droppedFrames());
            if ((intrusive == 0 && Gpu.isCounting()) || delivered + profiler.droppedFrames() != count) {
                faults.accept("Frames went unaccounted for, or none read hardware counters.");
            }
        }
    }

    /** Leaves a profiler with frames in flight for the context to close, as a game that quits would. */
    private void openAndClose() {
        try (GpaContext gpa =
                GpaContext.builder(gpu.backend()).stableClocks(true).open()) {
            CounterSet counters = gpa.enableAvailable(COUNTERS);
            gpa.measure(counters, PATIENCE, this::render);
            FrameProfiler profiler = gpa.profileFrames(counters);
            for (int i = 0; i < 10; i++) {
                frame(profiler);
            }
        }
        gpu.contextClosed();
        gpu.finish();
    }

    private void frame(FrameProfiler profiler) {
        render(profiler);
        gpu.drawOverlay();
        gpu.swap();
        profiler.endFrame();
        profiler.poll(checkFrame);
    }

    private void render(Sampler sampler) {
        try (Sample scene = sampler.beginSample("scene")) {
            gpu.drawScene(sampler);
        }
    }

    private void check(Frame frame) {
        delivered++;
        intrusive += frame.intrusive() ? 1 : 0;
        int counter = frame.counterIndex("VerticesSubmitted");
        double scene = frame.value(frame.sampleIndex("scene"), counter);
        double shadows = frame.value(frame.sampleIndex("scene/shadows"), counter);
        if (scene != 2 * Gpu.verticesPerDraw() || shadows != Gpu.verticesPerDraw()) {
            faults.accept("Two draws gave " + scene + " vertices, and the first of them " + shadows + ".");
        }
        gpu.show(frame);
    }
}
