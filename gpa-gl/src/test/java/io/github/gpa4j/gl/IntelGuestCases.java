package io.github.gpa4j.gl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Pass;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Session;
import io.github.gpa4j.Value;
import io.github.gpa4j.testkit.Allocations;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL11C;

/** Tiger Lake with results that come three submissions late: the rules of Mesa's driver that a caller must keep. */
class IntelGuestCases extends OnIntel {
    private static final String BASIC = "VSWavefronts";
    private static final String OTHER_SET = "EuActivity1.VS Threads Dispatched";
    private static final double PER_DRAW = 20_000;

    private long frames;
    private long wrong;
    private final long[] seen = new long[2];

    private final Consumer<Frame> overlay = frame -> {
        int scene = frame.sampleIndex("scene");
        frames++;
        wrong += frame.value(scene, 0) == 6e6 ? 0 : 1;
        for (int set = 0; set < seen.length; set++) {
            if (frame.status(scene, 1 + set) == Value.Status.MEASURED) {
                seen[set]++;
                wrong += frame.value(scene, 1 + set) == 6 * PER_DRAW ? 0 : 1;
            }
        }
    };

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void framesOfTwoSetsNeitherWaitNorAllocateNorLoseTimes(int interval) {
        FrameProfiler profiler = gpa.profileFrames(
                gpa.enable("GPUTime", BASIC, OTHER_SET), FrameOptions.defaults().withHardwareInterval(interval));
        long waits = countingGpu("waits");

        long bytes = Allocations.inSteadyState(200, () -> {
            scene(profiler);
            GL11C.glFlush();
            profiler.endFrame();
            profiler.poll(overlay);
        });

        assertThat(countingGpu("waits")).isEqualTo(waits);
        assertThat(bytes).isZero();
        assertThat(profiler.droppedFrames()).isZero();
        assertThat(wrong).isZero();
        assertThat(Math.min(seen[0], seen[1])).isGreaterThan(frames / 16);
    }

    @Test
    void aSessionWaitsForOneSetBeforeItBeginsTheNext() {
        SampleResult work = measure(gpa, gpa.enable(BASIC, OTHER_SET), 2);

        assertThat(work.value(BASIC).asDouble()).isEqualTo(2 * PER_DRAW);
        assertThat(work.value(OTHER_SET).asDouble()).isEqualTo(2 * PER_DRAW);
    }

    @Test
    void aSessionThatIsDroppedUnreadNeitherWaitsNorBlocksTheNextSet() {
        CounterSet first = gpa.enable(BASIC);
        CounterSet second = gpa.enable(OTHER_SET);
        long waits = countingGpu("waits");
        try (Session dropped = gpa.beginSession(first);
                Pass pass = dropped.beginPass()) {
            scene(pass);
        }
        assertThat(countingGpu("waits")).isEqualTo(waits);

        assertThat(measure(gpa, second, 2).value(OTHER_SET).asDouble()).isEqualTo(2 * PER_DRAW);
    }

    @Test
    void aSecondGpaContextMayCountTheSameSetInsideASampleButNoOther() {
        try (GpaContext other = GpaContext.open(GlBackend.current())) {
            CounterSet sameSet = other.enable(BASIC);
            CounterSet otherSet = other.enable(OTHER_SET);
            SampleResult[] inner = new SampleResult[2];
            Results outer = gpa.measure(gpa.enable(BASIC), pass -> {
                try (Sample sample = pass.beginSample("outer")) {
                    inner[0] = measure(other, sameSet, 1);
                    inner[1] = measure(other, otherSet, 2);
                }
                GL11C.glFinish();
            });

            assertThat(inner[0].value(BASIC).asDouble()).isEqualTo(PER_DRAW);
            assertThat(inner[1].value(OTHER_SET).reason()).contains("another GpaContext");
            assertThat(outer.sample("outer").value(BASIC).asDouble()).isEqualTo(3 * PER_DRAW);
        }
    }

    @Test
    void aSpanInWhichTheClocksWrapIsSuspect() {
        CounterSet busy = gpa.enable("GPUBusy");

        assertThat(measure(gpa, busy, 4400).value("GPUBusy").reason()).contains("wrap");
    }

    @Test
    void listingCountersLeavesTheHardwareToOtherProgramsAndErrorsToTheApplication() {
        GL11C.glEnable(0);
        assertThat(gpa.supports("GPUBusy")).isTrue();

        assertThat(GL11C.glGetError()).isEqualTo(GL11C.GL_INVALID_ENUM);
        assertThat(onAnotherGlContext(() -> {
                    try (GpaContext other = GpaContext.open(GlBackend.current())) {
                        return other.supports("GPUBusy");
                    }
                }))
                .isTrue();
    }

    private static boolean onAnotherGlContext(BooleanSupplier question) {
        return CompletableFuture.supplyAsync(
                        () -> {
                            try (HeadlessContext context = HeadlessContext.create()) {
                                return question.getAsBoolean();
                            }
                        },
                        work -> new Thread(work).start())
                .join();
    }

    /** The late GPU finishes only when it is pushed or waited for. */
    private SampleResult measure(GpaContext context, CounterSet counters, int draws) {
        try (Session session = context.beginSession(counters)) {
            for (int i = 0; i < counters.passCount(); i++) {
                try (Pass pass = session.beginPass()) {
                    triangles.draw(pass, "work", draws);
                }
            }
            session.end();
            GL11C.glFinish();
            return session.await(Duration.ofSeconds(20)).sample("work");
        }
    }
}
