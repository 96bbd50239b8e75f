package io.github.gpa4j.cl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.MemorySnapshot.Figure;
import io.github.gpa4j.Pass;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Session;
import io.github.gpa4j.Value;
import io.github.gpa4j.Value.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.opencl.AMDDeviceAttributeQuery;
import org.lwjgl.opencl.CL10;

/** What PoCL never does, on a fake. After each test nothing may be left retained. */
class ClBackendTest {
    private static final String TIME = "GPUTime";
    private static final String QUEUED = "QueuedTime";
    private static final String DELAY = "StartDelay";

    private final FakeCl cl = new FakeCl();
    private final ClBackend backend = cl.backend();
    private final GpaContext gpa = GpaContext.open(backend);
    private final CounterSet times = gpa.enable(TIME, QUEUED, DELAY);

    @AfterEach
    void nothingStaysRetained() {
        gpa.close();
        assertThat(cl.liveEvents()).isZero();
        assertThat(cl.queueReferences).isZero();
    }

    @Test
    void markersGiveTheTimeAndEventsTheWaits() {
        SampleResult sample = sample(() -> {
            cl.run(backend, 500);
            cl.now += 40;
            cl.run(backend, 300);
        });

        assertMeasured(sample.value(TIME), 840);
        assertMeasured(sample.value(QUEUED), 2 * FakeCl.QUEUED_NANOS);
        assertMeasured(sample.value(DELAY), 2 * FakeCl.DELAY_NANOS);
    }

    @Test
    void whereMarkersCarryNoTimesEventsGiveThem() {
        cl.markersTimed = false;
        Results results = gpa.measure(times, pass -> {
            cl.run(backend, 1);
            try (Sample outer = pass.beginSample("outer")) {
                try (Sample inner = pass.beginSample("inner")) {
                    cl.run(backend, 20);
                }
                cl.now += 9;
                cl.run(backend, 400);
            }
            try (Sample forgotten = pass.beginSample("forgotten")) {
                cl.now += 9;
            }
        });

        assertMeasured(results.sample("outer").value(TIME), 420);
        assertMeasured(results.sample("outer").self(TIME), 400);
        assertMeasured(results.sample("outer/inner").value(TIME), 20);
        assertMissing(results.sample("forgotten").value(TIME), "markers carry no times");
    }

    @Test
    void sampleWithNoEventHasNoWaits() {
        SampleResult sample = sample(() -> cl.now += 70);

        assertMeasured(sample.value(TIME), 70);
        assertMissing(sample.value(QUEUED), "ClBackend.addEvent");
        assertMissing(sample.value(DELAY), "ClBackend.addEvent");
    }

    @Test
    void failedKernelSpoilsItsSampleEvenWhereMarkersGoOn() {
        SampleResult sample = sample(() -> cl.run(backend, 500).status = CL10.CL_OUT_OF_RESOURCES);

        Stream.of(TIME, QUEUED, DELAY)
                .forEach(name -> assertMissing(sample.value(name), "command in this sample failed"));
        assertMeasured(sample(() -> cl.run(backend, 500)).value(TIME), 500);
    }

    @Test
    void markerThatEndsBeforeTheLastIsMissing() {
        assertMissing(sample(() -> cl.now -= 5).value(TIME), "sample's end before its start");
    }

    @Test
    void eventThatEndsBeforeItsStartIsMissing() {
        cl.markersTimed = false;
        SampleResult sample = sample(() -> cl.run(backend, 500).end -= 501);

        Stream.of(TIME, QUEUED, DELAY)
                .forEach(name -> assertMissing(sample.value(name), "event has its end before its start"));
    }

    @Test
    void waitThatRunsBackwardsSpoilsOnlyItself() {
        SampleResult sample = sample(() -> cl.run(backend, 500).submit += 100);

        assertMissing(sample.value(DELAY), "end of this wait before its start");
        assertMeasured(sample.value(QUEUED), FakeCl.QUEUED_NANOS);
        assertMeasured(sample.value(TIME), 500);
    }

    @Test
    void eventWithNoTimesIsMissing() {
        cl.markersTimed = false;

        assertMissing(sample(() -> cl.run(backend, 500).timed = false).value(TIME), "no times for an added event");
    }

    @Test
    void refusedMarkerIsMissing() {
        assertMissing(sample(() -> cl.markersRefused = true).value(TIME), "refused to enqueue a marker");
    }

    @Test
    void markersThatContradictTheEventsAreSuspect() {
        Value time = sample(() -> cl.run(backend, 500).end += 1_000_000).value(TIME);

        assertThat(time.status()).isEqualTo(Status.SUSPECT);
        assertThat(time.reason()).contains("longer than the time between its markers");
    }

    @Test
    void nullOrForeignEventSpoilsOnlyWhatItWouldGive() {
        long foreign = cl.enqueue(FakeCl.OTHER_QUEUE, 5).event;
        for (long event : new long[] {0, foreign}) {
            SampleResult sample = sample(() -> {
                cl.run(backend, 500);
                backend.addEvent(event);
            });

            assertMeasured(sample.value(TIME), 500);
            assertMissing(sample.value(QUEUED), "null, or belongs to another queue");
        }
        cl.releaseEvent(foreign);
    }

    @Test
    void eventsPastTheLimitAreNotHeld() {
        long event = cl.enqueue(FakeCl.QUEUE, 0).event;
        SampleResult sample = sample(() -> IntStream.rangeClosed(0, 1_000_000).forEach(i -> backend.addEvent(event)));
        cl.releaseEvent(event);

        assertMissing(sample.value(QUEUED), "more than a million events");
    }

    @Test
    void eventFromAnotherThreadIsIgnored() {
        SampleResult sample = sample(
                () -> CompletableFuture.runAsync(() -> cl.run(backend, 5)).join());

        assertMissing(sample.value(QUEUED), "had no event");
    }

    @Test
    void pollingNeverWaitsAndAbandonedWorkIsReleased() {
        cl.stalled = true;
        Session session = gpa.beginSession(times);
        try (Pass pass = session.beginPass();
                Sample stuck = pass.beginSample("stuck")) {
            cl.run(backend, 5);
        }
        session.end();

        assertThat(session.poll()).isEmpty();
        assertThatThrownBy(() -> session.await(Duration.ZERO)).hasMessageContaining("'stuck'");
        assertThat(cl.liveEvents()).isEqualTo(3);
        gpa.beginSession(times).beginPass().beginSample("left open");
        cl.run(backend, 5);
    }

    @Test
    void finishedFrameArrivesByPollingAlone() {
        List<Results> frames = new ArrayList<>();
        try (FrameProfiler profiler = gpa.profileFrames(times)) {
            try (Sample step = profiler.beginSample("step")) {
                cl.run(backend, 500);
            }
            profiler.endFrame();
            profiler.poll(frame -> frames.add(frame.snapshot()));

            assertThat(cl.liveEvents()).isZero();
        }
        assertMeasured(frames.get(0).sample("step").value(TIME), 500);
    }

    @Test
    void backEndServesOneContextAtATime() {
        assertThatIllegalStateException()
                .isThrownBy(() -> GpaContext.open(backend))
                .withMessageContaining("already open");
        gpa.close();
        cl.run(backend, 5);

        GpaContext.open(backend).close();
    }

    @Test
    void handleThatIsNoQueueIsRefused() {
        cl.numbers.remove(CL10.CL_QUEUE_PROPERTIES);

        assertThatIllegalArgumentException().isThrownBy(cl::backend).withMessageContaining("does not know this handle");
    }

    @Test
    void platformBeforeOpenCl12GetsTheOldMarkerCall() {
        sample(() -> {});
        assertThat(cl.legacyMarkers).isFalse();

        cl.texts.put(CL10.CL_PLATFORM_VERSION, "OpenCL 1.1 Mesa");
        try (GpaContext old = GpaContext.open(cl.backend())) {
            old.measure(old.enable(TIME), pass -> pass.beginSample("s").close());
        }
        assertThat(cl.legacyMarkers).isTrue();
    }

    @Test
    void amdAttributesGiveTheBoardAndFreeMemory() {
        cl.numbers.put(CL10.CL_DEVICE_GLOBAL_MEM_SIZE, 8L << 30);
        cl.numbers.put(AMDDeviceAttributeQuery.CL_DEVICE_GLOBAL_FREE_MEMORY_AMD, 6L << 20);
        cl.numbers.put(0x4034, 0x73BFL);
        cl.texts.put(AMDDeviceAttributeQuery.CL_DEVICE_BOARD_NAME_AMD, "Radeon");
        assertThat(gpa.memory().bytes(Figure.FREE)).as("without the extension").isEmpty();

        cl.texts.put(CL10.CL_DEVICE_EXTENSIONS, "cl_khr_fp64 cl_amd_device_attribute_query");
        try (GpaContext amd = GpaContext.open(cl.backend())) {
            assertThat(amd.device()).hasToString("Radeon (Scripted), PCI id 0x73BF, driver Fake 7.0 (OpenCL 2.1)");
            assertThat(amd.memory().bytes(Figure.TOTAL)).hasValue(8L << 30);
            assertThat(amd.memory().bytes(Figure.FREE)).hasValue(6L << 30);
            assertThat(amd.memory().bytes(Figure.USED)).hasValue(2L << 30);

            cl.numbers.put(AMDDeviceAttributeQuery.CL_DEVICE_GLOBAL_FREE_MEMORY_AMD, 9L << 20);
            assertThat(amd.memory().bytes(Figure.FREE)).as("more than there is").isEmpty();
        }
    }

    private SampleResult sample(Runnable work) {
        return gpa.measure(times, pass -> {
                    try (Sample sample = pass.beginSample("s")) {
                        work.run();
                    }
                })
                .sample("s");
    }

    private static void assertMeasured(Value value, long expected) {
        assertThat(value.status()).as(value.reason()).isEqualTo(Status.MEASURED);
        assertThat(value.asDouble()).isEqualTo(expected);
    }

    static void assertMissing(Value value, String reason) {
        assertThat(value.status()).isEqualTo(Status.MISSING);
        assertThat(value.asDouble()).isNaN();
        assertThat(value.reason()).contains(reason);
    }
}
