package io.github.gpa4j.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.Pass;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Session;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.mock.internal.Rig;
import java.time.Duration;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** After each misuse, the session goes on as if the call had not been made, and the next one works. */
class SessionMisuseTest {
    private final SmallGpu gpu = new SmallGpu();
    private final GpaContext gpa = gpu.gpa();
    private final CounterSet counters = gpa.enable("GPUTime");

    @AfterEach
    void theNextSessionWorks() {
        assertThat(timeOf(gpa.measure(counters, pass -> gpu.draw(pass, "s", 7))))
                .isEqualTo(7e6);
        gpu.close();
    }

    @Test
    void callsOutOfOrderChangeNothing() {
        try (Session session = gpa.beginSession(counters)) {
            refused(session::end, "0 of its 1 passes");
            refused(session::poll, "has not ended");
            Pass pass = session.beginPass();
            refused(session::beginPass, "a pass is still open");
            refused(pass::endSample, "none is open");
            Sample outer = pass.beginSample("s");
            Sample inner = pass.beginSample("inner");
            refused(outer::close, "'s/inner' is still open");
            refused(pass::close, "sample 's/inner' is still open");
            gpu.draw(2);
            inner.close();
            refused(inner::close, "it is not open");
            pass.endSample();
            pass.close();
            refused(() -> pass.beginSample("late"), "pass 0 has ended");
            refused(session::beginPass, "all 1 have run");
            session.end();
            refused(session::end, "has ended");
            assertThat(timeOf(session.poll().orElseThrow())).isEqualTo(2e6);
        }
    }

    @Test
    void aClosedSessionRefusesEverything() {
        Session session = gpa.beginSession(counters);
        Pass pass = session.beginPass();
        Sample sample = pass.beginSample("s");
        session.close();
        session.close();
        refused(sample::close, "closed");
        refused(() -> pass.beginSample("s"), "closed");
        refused(session::poll, "closed");
        assertThat(gpu.rig.liveTracks()).isZero();
    }

    @Test
    void aContextClosesWithOneWarningAfterItsNativeContextHasGone() {
        MockBackend mock = MockBackend.generic();
        Rig rig = Rig.of(mock);
        GpaContext late = GpaContext.builder(rig).stableClocks(true).open();
        late.profileFrames(late.enable("GPUTime"), FrameOptions.defaults().withDebugGroups(true))
                .beginSample("open");
        rig.current(false);

        assertThat(SmallGpu.warningsOf(late::close)).singleElement().asString().contains("not current");

        assertThat(rig.closed()).isTrue();
        assertThat(rig.clocksHeld()).isFalse();
        assertThat(rig.liveTracks()).isZero();
        assertThat(rig.callsWithoutContext()).isZero();
        assertThat(rig.debugDepth()).as("a pop would land in another context").isOne();
    }

    @Test
    void anotherThreadOrContextIsRefused() {
        try (Session session = gpa.beginSession(counters)) {
            gpu.rig.current(false);
            refused(session::beginPass, "not current");
            refused(session::close, "not current");

            gpu.rig.current(true);
            try (Pass pass = session.beginPass();
                    Sample sample = pass.beginSample("s")) {
                for (Runnable call : List.<Runnable>of(
                        () -> pass.beginSample("x"), sample::close, pass::close, session::close, gpa::close)) {
                    assertThat(SmallGpu.thrownOnAnotherThread(call)).hasMessageContaining("belongs to thread");
                }
                gpu.draw(3);
            }
            session.end();
            assertThat(timeOf(session.poll().orElseThrow())).isEqualTo(3e6);
        }
    }

    @Test
    void anExceptionInsideAnUnclosedSampleComesThrough() {
        assertThatThrownBy(() -> gpa.measure(counters, pass -> {
                    pass.beginSample("s");
                    throw new ArithmeticException("the renderer's own");
                }))
                .isInstanceOf(ArithmeticException.class);
    }

    @Test
    void oneSessionRecordsAtATimeButEndedOnesCanWait() {
        try (Session first = gpa.beginSession(counters)) {
            refused(() -> gpa.beginSession(counters), "another is recording");
            refused(() -> gpa.profileFrames(counters), "a session is recording");
            try (Pass pass = first.beginPass()) {
                gpu.draw(pass, "s", 1);
            }
            first.end();
            gpa.measure(counters, pass -> gpu.draw(pass, "s", 5));
            assertThat(timeOf(first.poll().orElseThrow())).isEqualTo(1e6);
        }
    }

    @Test
    void countersOfAnotherContextAreRefused() {
        try (GpaContext other = GpaContext.open(MockBackend.generic())) {
            assertThatThrownBy(() -> other.beginSession(counters)).hasMessageContaining("not enabled on this context");
        }
    }

    @Test
    void aResultThatNeverArrivesTimesOutNamingTheSample() {
        gpu.mock.loseResults();
        assertThatThrownBy(() -> gpa.measure(counters, Duration.ofMillis(5), pass -> gpu.draw(pass, "shadows", 1)))
                .isInstanceOf(GpaException.class)
                .hasMessageContainingAll("'shadows'", "after 5.00 ms");
    }

    @ParameterizedTest
    @EnumSource(names = {"NEW_TRACK", "BEGIN", "CUT", "END", "FLUSH", "PENDING", "READ"})
    void aDriverFaultEndsTheSessionCleanly(Rig.Call call) {
        gpu.rig.failNext(call, new IllegalStateException("driver bug"));
        assertThatThrownBy(() -> gpa.measure(counters, pass -> gpu.draw(pass, "s", 1)))
                .isInstanceOf(GpaException.class)
                .hasMessageContaining("driver bug");
        assertThat(gpu.rig.liveTracks()).isZero();
    }

    private static void refused(ThrowingCallable call, String words) {
        assertThatThrownBy(call).isInstanceOf(IllegalStateException.class).hasMessageContaining(words);
    }

    private static double timeOf(Results results) {
        return results.sample("s").value("GPUTime").asDouble();
    }
}
