package io.github.gpa4j.mock.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.Value;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.spi.Driver;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.PassRequest;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.RawCounter;
import io.github.gpa4j.spi.Readings;
import io.github.gpa4j.spi.Selection;
import io.github.gpa4j.spi.Track;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.util.introspection.FieldSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Stands in for the core, to show that the mock refuses what hardware would and that its readings follow its rules. */
class MockDriverTest {
    private final MockBackend gpu = MockBackend.load(SampleDevice.FILE);
    private final SimulatedGpu simulated = FieldSupport.extraction().fieldValue("gpu", SimulatedGpu.class, gpu);
    private final Driver driver = simulated.driver();

    @BeforeEach
    void fixHardware() {
        // A device file needs no catalog.
        driver.hardware(null);
    }

    @ParameterizedTest
    @CsvSource({
        "TA.1 TA.2 TA.3, the block TA has only 2 slots",
        "SQ.1 SQ.2 SQG.1 SQG.2, the pool SQ has only 3 slots",
        "TA.1 CPF.1 SQ_PS.1, the modes all and PS cannot share a pass",
        "CPF.40, the block CPF has no event 40"
    })
    void aPassPastTheLimitsIsRefused(String events, String reason) {
        assertThatThrownBy(() -> prepare(events))
                .isInstanceOf(GpaException.class)
                .hasMessage(reason);
    }

    @Test
    void aPassAtTheLimitsIsAccepted() {
        assertThat(prepare("TA.1 TA.2 SQ.1 SQ.2 SQG.1 CPF.0 CPF.39")).isInstanceOf(MockSelection.class);
    }

    @Test
    void aQueryThatTheDeviceLacksIsRefused() {
        assertThatThrownBy(() -> driver.prepare(new PassRequest(List.of(Query.SAMPLES_PASSED))))
                .hasMessage("the driver has no occlusion queries");
    }

    @Test
    void aTotalIsSeenOnlyInTheCopiesThatAreRead() {
        assertThat(readings("TA.15", () -> gpu.count("TA.15", 800))).containsExactly(200, 200);
        assertThat(readings("CB.1", () -> gpu.count("cb.1", 30))).containsExactly(20, 10);
        assertThat(readings("PA_PH.1", () -> gpu.count("PA_PH.1", 5))).containsExactly(10);
    }

    @Test
    void aCopyGoesToTheReadingThatCoversIt() {
        assertThat(readings(
                        "TA.15",
                        () -> gpu.count("TA.15", 1, 3).count("TA.15", 2, 5).count("TA.15", 4, 7)))
                .containsExactly(3, 5);
        assertThat(readings("GL2C.1", () -> gpu.count("GL2C.1", 0, 3).count("GL2C.1", 3, 5)))
                .containsExactly(8);
        assertThat(readings("PA_PH.1", () -> gpu.count("PA_PH.1", 0, 5))).containsExactly(10);
    }

    @Test
    void anEventThatThePassDoesNotReadIsLost() {
        assertThat(readings("CPF.1", () -> gpu.count("CPF.2", 5))).containsExactly(0);
    }

    @Test
    void eventsThatTheDriverNamesAreCountedByName() {
        assertThat(readings("Metrics.0", () -> gpu.count("occupancy", 40))).containsExactly(40);
        assertThat(readings("Metrics.1", () -> gpu.count("Metrics.Warps", 7))).containsExactly(7);
    }

    @Test
    void onlyOneTrackCountsAtATime() {
        Selection selection = prepare("CPF.1");
        Track first = driver.newTrack();
        Track second = driver.newTrack();
        first.begin(selection);
        first.cut("a");
        second.begin(selection);

        assertThatThrownBy(() -> second.cut("b")).hasMessageContaining("two tracks were active at once");
        first.release();
        second.cut("b");
        assertThat(simulated.counting()).isSameAs(second);
    }

    @Test
    void breachesOfTheContractAreErrors() {
        Track track = driver.newTrack();
        track.begin(prepare("CPF.1"));
        track.cut("a");
        assertThatThrownBy(track::end).isInstanceOf(AssertionError.class).hasMessageContaining("inside a sample");
        track.cut(null);
        gpu.latency(1);
        track.end();
        assertThatThrownBy(() -> track.read(new FirstInput(1))).hasMessageContaining("before they arrived");
        track.release();
        assertThatThrownBy(track::pendingSpan).hasMessageContaining("after its release");
        assertThatThrownBy(driver::popDebugGroup).hasMessageContaining("not pushed");
        driver.close();
        assertThatThrownBy(driver::newTrack).hasMessageContaining("after it closed");
    }

    @Test
    void theTimerWrapsAndDriftsAsTold() {
        gpu.wrapTimer(36, Duration.ofNanos(10));
        assertThat(driver.timestampBits()).isEqualTo(36);
        assertThat(driver.gpuNanos()).isEqualTo((1L << 36) - 10);

        simulated.timeline().drift(1000);
        gpu.elapseCpu(Duration.ofSeconds(1));
        assertThat(driver.gpuNanos()).isEqualTo(1_001_000_000L - 10);
    }

    private Selection prepare(String events) {
        return driver.prepare(new PassRequest(Stream.of(events.split(" "))
                .map(name -> name.split("\\."))
                .<RawCounter>map(parts -> new Event(SampleDevice.block(parts[0]), Integer.parseInt(parts[1])))
                .toList()));
    }

    private double[] readings(String event, Runnable work) {
        Selection selection = prepare(event);
        Track track = driver.newTrack();
        track.begin(selection);
        track.cut("sample");
        work.run();
        track.cut(null);
        track.end();
        FirstInput readings = new FirstInput(selection.request().inputs().get(0).readingCount());
        track.read(readings);
        return readings.values;
    }

    private static final class FirstInput implements Readings {
        private final double[] values;

        FirstInput(int readingCount) {
            values = new double[readingCount];
        }

        @Override
        public void add(int span, int input, int reading, double value) {
            values[reading] += value;
        }

        @Override
        public void timestamp(int boundary, long nanos) {
            throw new AssertionError("The pass is not timed.");
        }

        @Override
        public void duration(int span, long nanos) {
            throw new AssertionError("The pass is not timed.");
        }

        @Override
        public void doubt(int span, int input, Value.Status status, String reason) {
            throw new AssertionError("Nothing is in doubt.");
        }

        @Override
        public void state(int span, String counter, double value, Value.Status status, String reason) {
            throw new AssertionError("Nothing is scripted.");
        }
    }
}
