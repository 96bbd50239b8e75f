package io.github.gpa4j.examples;

import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Value;
import io.github.gpa4j.mock.MockBackend;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * Lesson: steer a game by its GPU time. Results come some frames late, so judge each by the scale it was drawn at, and
 * never act on a value that was not measured. {@code DynamicResolutionTest} tests this on the mock.
 */
public final class DynamicResolution {
    static final double MIN_SCALE = 0.5;

    /** More than the frames that can be in flight. */
    private static final int REMEMBERED_FRAMES = 64;

    private final FrameProfiler profiler;
    private final double targetNanos;
    private final double[] scaleOfFrame = new double[REMEMBERED_FRAMES];
    private final Consumer<Frame> adjust = this::adjust;
    private long frameIndex;
    private double scale = 1;

    /** Aims to keep the sample {@code scene} at a GPU time. The profiler must be new, with {@code GPUTime} enabled. */
    public DynamicResolution(FrameProfiler profiler, Duration target) {
        this.profiler = profiler;
        targetNanos = (double) target.toNanos();
    }

    /** Returns the share of the full width and height to draw the next frame at. */
    public double scale() {
        return scale;
    }

    /** Call this after the buffer swap. */
    public void endFrame() {
        scaleOfFrame[(int) (frameIndex++ % REMEMBERED_FRAMES)] = scale;
        profiler.endFrame();
        profiler.poll(adjust);
    }

    private void adjust(Frame frame) {
        int scene = frame.sampleIndex("scene");
        int time = frame.counterIndex("GPUTime");
        boolean remembered = frameIndex - frame.index() <= REMEMBERED_FRAMES;
        if (!remembered || frame.status(scene, time) != Value.Status.MEASURED) {
            return;
        }
        // Scaling the present value instead would correct one slow frame again for each frame in flight.
        double drawnAt = scaleOfFrame[(int) (frame.index() % REMEMBERED_FRAMES)];
        double ideal = drawnAt * Math.sqrt(targetNanos / frame.value(scene, time));
        scale = Math.min(1, Math.max(MIN_SCALE, ideal));
    }

    /** Plays a scene that takes 25 ms at full size, and aims for 16 ms. */
    public static void main(String[] args) {
        MockBackend gpu = MockBackend.generic().latency(3);
        try (GpaContext gpa = GpaContext.open(gpu);
                FrameProfiler profiler = gpa.profileFrames(gpa.enable("GPUTime"))) {
            DynamicResolution resolution = new DynamicResolution(profiler, Duration.ofMillis(16));
            for (int frame = 0; frame < 6; frame++) {
                double scale = resolution.scale();
                System.out.printf(Locale.ROOT, "frame %d: scale %.2f%n", frame, scale);
                try (Sample scene = profiler.beginSample("scene")) {
                    gpu.elapse(Duration.ofNanos(Math.round(25e6 * scale * scale)));
                }
                gpu.swapBuffers();
                resolution.endFrame();
            }
        }
    }
}
