package io.github.gpa4j.cl;

import static io.github.gpa4j.cl.ClBackendTest.assertMissing;
import static io.github.gpa4j.cl.Pocl.BENCH;
import static io.github.gpa4j.cl.Pocl.CL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.lwjgl.opencl.CL10.CL_PROFILING_COMMAND_END;
import static org.lwjgl.opencl.CL10.CL_PROFILING_COMMAND_QUEUED;
import static org.lwjgl.opencl.CL10.CL_PROFILING_COMMAND_START;
import static org.lwjgl.opencl.CL10.CL_PROFILING_COMMAND_SUBMIT;

import io.github.gpa4j.Counter;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import io.github.gpa4j.testkit.Allocations;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.opencl.CL10;
import org.lwjgl.opencl.CL11;

class PoclCases {
    private static final Duration PATIENCE = Duration.ofSeconds(120);
    private static final String TIME = "GPUTime";

    private final ClBackend backend = ClBackend.of(BENCH.queue());
    private final GpaContext gpa = GpaContext.open(backend);
    private final CounterSet times = gpa.enable(TIME, "QueuedTime", "StartDelay");
    private long event;

    @AfterEach
    void close() {
        gpa.close();
        CL10.clFinish(BENCH.queue());
    }

    /**
     * A busy machine can hold up the runtime between a marker and the kernel, which only ever adds time. So no run may
     * be shorter than its kernel, and the runs go on until one is undisturbed.
     */
    @Test
    void sampleAgreesWithItsKernelsOwnEvent() {
        double ratio = Double.MAX_VALUE;
        for (int run = 0; run < 50 && ratio > 1.05; run++) {
            SampleResult sample = sample(() -> {
                event = BENCH.spin(50_000_000);
                backend.addEvent(event);
            });
            ratio = sample.value(TIME).asDouble() / between(CL_PROFILING_COMMAND_START, CL_PROFILING_COMMAND_END);

            assertThat(ratio).isGreaterThanOrEqualTo(0.95);
            assertThat(sample.value(TIME).status()).isEqualTo(Value.Status.MEASURED);
            assertThat(sample.value("QueuedTime").asDouble())
                    .isEqualTo(between(CL_PROFILING_COMMAND_QUEUED, CL_PROFILING_COMMAND_SUBMIT));
            assertThat(sample.value("StartDelay").asDouble())
                    .isEqualTo(between(CL_PROFILING_COMMAND_SUBMIT, CL_PROFILING_COMMAND_START));
            CL.releaseEvent(event);
        }
        assertThat(ratio).isLessThanOrEqualTo(1.05);
    }

    @Test
    void intervalStartsWhenTheDeviceReachesIt() {
        long gate = CL11.clCreateUserEvent(BENCH.context(), (int[]) null);
        CL.releaseEvent(BENCH.spin(1, gate));
        long[] opened = new long[1];
        long before = System.nanoTime();
        SampleResult.Interval interval = sample(() -> {
                    LockSupport.parkNanos(20_000_000);
                    opened[0] = System.nanoTime();
                    CL11.clSetUserEventStatus(gate, CL10.CL_COMPLETE);
                })
                .intervals()
                .get(0);
        CL.releaseEvent(gate);

        // The clocks are paired while the marker is enqueued, so they can be apart by as long as that took.
        long doubt = interval.cpuStart() - before + 1_000_000;
        assertThat(interval.gpuStart()).isGreaterThan(opened[0] - doubt);
        assertThat(interval.gpuEnd()).isBetween(interval.gpuStart(), System.nanoTime());
    }

    @Test
    void hundredThousandSamplesLeaveNoEventsBehind() {
        sample(() -> Pocl.run(backend, 1));
        CL10.clFinish(BENCH.queue());
        long before = Pocl.queueReferences();
        int samples = 0;
        for (int session = 0; session < 100; session++) {
            Results results = gpa.measure(times, PATIENCE, pass -> {
                for (int i = 0; i < 1_000; i++) {
                    try (Sample sample = pass.beginSample("s")) {
                        addMarker();
                    }
                }
                assertThat(Pocl.queueReferences()).as("while they are held").isGreaterThanOrEqualTo(3_000);
            });
            assertThat(results.sample("s").value("StartDelay").status()).isEqualTo(Value.Status.MEASURED);
            samples += results.sample("s").count();
        }

        assertThat(samples).isEqualTo(100_000);
        // The runtime's threads let go of their own references a moment after an event completes.
        long start = System.nanoTime();
        while (Pocl.queueReferences() > before && System.nanoTime() - start < PATIENCE.toNanos()) {
            LockSupport.parkNanos(1_000_000);
        }
        assertThat(Pocl.queueReferences()).isLessThanOrEqualTo(before);
    }

    @Test
    void framesAllocateNothing() {
        int[] frames = new int[1];
        Consumer<Frame> counter = frame -> frames[0]++;
        try (FrameProfiler profiler = gpa.profileFrames(times)) {
            long bytes = Allocations.inSteadyState(100, () -> {
                try (Sample outer = profiler.beginSample("outer");
                        Sample inner = profiler.beginSample("inner")) {
                    addMarker();
                }
                profiler.endFrame();
                CL10.clFinish(BENCH.queue());
                profiler.poll(counter);
            });

            assertThat(bytes).isZero();
            assertThat(frames[0]).isGreaterThanOrEqualTo(100);
        }
    }

    /** The kernel cannot run until the test lets it, so any wait for the device would hang. */
    @Test
    void framesDoNotWaitForTheDevice() {
        long gate = CL11.clCreateUserEvent(BENCH.context(), (int[]) null);
        CL.releaseEvent(BENCH.spin(1, gate));
        try (FrameProfiler profiler = gpa.profileFrames(times)) {
            for (int frame = 0; frame < 3; frame++) {
                profiler.beginSample("s").close();
                profiler.endFrame();
                assertThat(profiler.poll(finished -> {})).isZero();
            }
            CL11.clSetUserEventStatus(gate, CL10.CL_COMPLETE);

            assertThat(profiler.await(PATIENCE, finished -> {})).isEqualTo(3);
        }
        CL.releaseEvent(gate);
    }

    @ParameterizedTest
    @CsvSource({"true,a command in this sample failed", "false,a command on the queue failed"})
    void failedKernelIsMissingAndTheNextSampleWorks(boolean added, String reason) {
        long gate = CL11.clCreateUserEvent(BENCH.context(), (int[]) null);
        Results results = gpa.measure(times, PATIENCE, pass -> {
            try (Sample good = pass.beginSample("good")) {
                Pocl.run(backend, 1_000);
            }
            try (Sample bad = pass.beginSample("bad")) {
                CL10.clFinish(BENCH.queue());
                event = BENCH.spin(1, gate);
                if (added) {
                    backend.addEvent(event);
                }
            }
            CL11.clSetUserEventStatus(gate, CL10.CL_OUT_OF_RESOURCES);
        });
        CL.releaseEvent(event);
        CL.releaseEvent(gate);

        assertMissing(results.sample("bad").value(TIME), reason);
        assertThat(results.sample("good").value(TIME).asDouble()).isPositive();
        assertThat(sample(() -> Pocl.run(backend, 1_000)).value(TIME).asDouble())
                .isPositive();
    }

    @Test
    void queueWithoutProfilingIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ClBackend.of(BENCH.createQueue(0)))
                .withMessage(
                        "The OpenCL command queue does not record times. Create it with CL_QUEUE_PROFILING_ENABLE.");
    }

    @Test
    void outOfOrderQueueIsRefused() {
        long queue = BENCH.createQueue(CL10.CL_QUEUE_PROFILING_ENABLE | CL10.CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> ClBackend.of(queue))
                .withMessageContaining("runs out of order")
                .withMessageNotContaining("PROFILING");
    }

    @Test
    void deviceGivesItsFactsAndSaysWhatItLacks() {
        assertThat(gpa.device().driver()).contains(Pocl.PLATFORM, "(OpenCL ");
        assertThat(gpa.device().name()).isNotBlank();
        assertThat(gpa.memory().bytes(MemorySnapshot.Figure.TOTAL).orElseThrow())
                .isGreaterThanOrEqualTo(128 << 20);
        assertThat(gpa.memory().bytes(MemorySnapshot.Figure.FREE)).isEmpty();
        assertThat(gpa.counters())
                .extracting(Counter::name)
                .containsExactlyInAnyOrder(TIME, "QueuedTime", "StartDelay");
        assertThat(gpa.whyUnsupported("Wavefronts")).get().asString().contains("only AMD's GPUs");
        assertThat(gpa.whyUnsupported("VerticesSubmitted")).get().asString().contains("no pipeline statistics");
    }

    /** A marker is the cheapest command that has an event. */
    private void addMarker() {
        long marker = CL.enqueueMarker(BENCH.queue(), false);
        backend.addEvent(marker);
        CL.releaseEvent(marker);
    }

    private double between(int from, int to) {
        return CL.time(event, to) - CL.time(event, from);
    }

    private SampleResult sample(Runnable work) {
        return gpa.measure(times, PATIENCE, pass -> {
                    try (Sample sample = pass.beginSample("s")) {
                        work.run();
                    }
                })
                .sample("s");
    }
}
