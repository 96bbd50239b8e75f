package io.github.gpa4j.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sample;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.mock.junit.MockGpu;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Lesson: test code that reacts to the GPU, with no GPU and no sleeping. */
@MockGpu
class DynamicResolutionTest {
    private MockBackend gpu;
    private FrameProfiler profiler;
    private DynamicResolution resolution;

    @BeforeEach
    void start(MockBackend mock, GpaContext gpa) {
        gpu = mock.latency(3);
        profiler = gpa.profileFrames(gpa.enable("GPUTime"));
        resolution = new DynamicResolution(profiler, Duration.ofMillis(16));
    }

    @Test
    void settlesWithoutOvershootingThoughResultsAreLate() {
        // Time goes with the number of pixels, and 0.8 squared is 16 / 25.
        assertThat(play(7, 25)).containsExactly(new double[] {1, 1, 1, 0.8, 0.8, 0.8, 0.8}, within(1e-6));
    }

    @Test
    void staysWithinItsRangeAndRecovers() {
        assertThat(play(10, 200)).endsWith(DynamicResolution.MIN_SCALE);
        assertThat(play(10, 5)).endsWith(1);
    }

    @Test
    void holdsItsScaleWhileTheTimeIsMissing() {
        play(10, 25);
        gpu.sample("scene").missing("GPUTime");

        assertThat(play(10, 100)).containsOnly(new double[] {0.8}, within(1e-6));
    }

    @Test
    void holdsItsScaleAfterTheContextIsLost() {
        play(10, 25);
        gpu.loseContext();

        assertThat(play(10, 100)).containsOnly(new double[] {0.8}, within(1e-6));
    }

    /** Plays frames of a scene that takes so long at full size, and returns the scale after each. */
    private double[] play(int frames, double fullSizeMillis) {
        double[] scales = new double[frames];
        for (int i = 0; i < frames; i++) {
            try (Sample scene = profiler.beginSample("scene")) {
                gpu.elapse(Duration.ofNanos(Math.round(fullSizeMillis * 1e6 * Math.pow(resolution.scale(), 2))));
            }
            gpu.swapBuffers();
            resolution.endFrame();
            scales[i] = resolution.scale();
        }
        return scales;
    }
}
