package io.github.gpa4j.gl.internal.monitor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.AMDPerformanceMonitor.glBeginPerfMonitorAMD;
import static org.lwjgl.opengl.AMDPerformanceMonitor.glDeletePerfMonitorsAMD;
import static org.lwjgl.opengl.AMDPerformanceMonitor.glEndPerfMonitorAMD;
import static org.lwjgl.opengl.AMDPerformanceMonitor.glGenPerfMonitorsAMD;
import static org.lwjgl.opengl.AMDPerformanceMonitor.glSelectPerfMonitorCountersAMD;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Value;
import io.github.gpa4j.gl.GlBackend;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.opengl.KHRDebug;

/** Living in someone's renderer, on navi21. */
class GuestCases extends OnGl {
    @Test
    void pendingErrorsAreStillPendingAfterEnabling() {
        int empty = GL33C.glGenFramebuffers();
        Map<Integer, Runnable> mistakes = Map.of(
                GL33C.GL_INVALID_ENUM, () -> GL33C.glDepthFunc(0),
                GL33C.GL_INVALID_VALUE, () -> GL33C.glViewport(0, 0, -1, -1),
                GL33C.GL_INVALID_OPERATION, () -> GL33C.glBindVertexArray(12345),
                GL33C.GL_INVALID_FRAMEBUFFER_OPERATION, () -> draw(1),
                GL33C.GL_NO_ERROR, () -> {});
        GL33C.glBindFramebuffer(GL33C.GL_DRAW_FRAMEBUFFER, empty);
        mistakes.forEach((error, mistake) -> {
            mistake.run();
            try (GpaContext gpa = open()) {
                measure(gpa, gpa.enable("TexUnitBusy"), () -> {});
            }
            assertThat(GL33C.glGetError()).isEqualTo(error);
            assertThat(GL33C.glGetError()).isZero();
            assertThat(GL33C.glGetInteger(GL33C.GL_DRAW_FRAMEBUFFER_BINDING)).isEqualTo(empty);
        });
    }

    @Test
    void theApplicationsMonitorInsideASampleMakesItSuspect() {
        try (GpaContext gpa = open()) {
            CounterSet counters = gpa.enable("GRBM.3");
            assertExact(measure(gpa, counters, () -> draw(7)), 7);
            int theirs = glGenPerfMonitorsAMD();
            glSelectPerfMonitorCountersAMD(theirs, true, 0, new int[] {1});
            Value spoilt = measure(gpa, counters, () -> {
                        draw(5);
                        glBeginPerfMonitorAMD(theirs);
                        draw(2);
                        glEndPerfMonitorAMD(theirs);
                    })
                    .value("GRBM.3");
            assertThat(spoilt.asDouble()).isNotEqualTo(7 * PER_DRAW);
            assertThat(spoilt.status()).isEqualTo(Value.Status.SUSPECT);
            assertThat(spoilt.reason()).contains("other code makes performance monitors");
            glDeletePerfMonitorsAMD(theirs);
        }
        try (GpaContext gpa = open()) {
            assertExact(measure(gpa, gpa.enable("GRBM.3"), () -> draw(7)), 7);
        }
    }

    @Test
    void aMonitorMadeBeforeOursIsNoticedToo() {
        glGenPerfMonitorsAMD();
        try (GpaContext gpa = open()) {
            Value value = measure(gpa, gpa.enable("GRBM.3"), () -> draw(1)).value("GRBM.3");
            assertThat(value.status()).isEqualTo(Value.Status.SUSPECT);
        }
    }

    @Test
    void aSecondContextStandsBackWhileTheFirstCounts() {
        try (GpaContext first = open();
                GpaContext second = open()) {
            List<Value> inner = new ArrayList<>();
            SampleResult outer = measure(first, first.enable("GRBM.3"), () -> {
                draw(5);
                inner.add(
                        measure(second, second.enable("GRBM.4"), () -> draw(2)).value("GRBM.4"));
            });
            assertExact(outer, 7);
            assertThat(inner.get(0).status()).isEqualTo(Value.Status.MISSING);
            assertThat(inner.get(0).reason()).contains("another GpaContext");
            assertExact(measure(second, second.enable("GRBM.3"), () -> draw(2)), 2);
        }
    }

    @Test
    void closingInsideASampleLeavesTheDriverSound() {
        for (int i = 0; i < 20; i++) {
            try (GpaContext gpa = open()) {
                gpa.beginSession(gpa.enable("GRBM.3")).beginPass().beginSample("left open");
                draw(1);
            }
            draw(1);
            GL33C.glFlush();
        }
        try (GpaContext gpa = open()) {
            assertExact(measure(gpa, gpa.enable("GRBM.3"), () -> draw(3)), 3);
        }
        assertThat(GL33C.glGetError()).isZero();
    }

    @Test
    void statusesTellWhatWasNotRead() {
        try (GpaContext gpa = open()) {
            SampleResult work = measure(gpa, gpa.enable("TA.3", "GL2C.3", "GE.3", "SQ.3"), () -> draw(1));
            assertThat(work.value("SQ.3").status()).isEqualTo(Value.Status.MEASURED);
            assertThat(work.value("TA.3").status()).as("one array of two").isEqualTo(Value.Status.ESTIMATED);
            assertThat(work.value("GL2C.3").status())
                    .isEqualTo(oldMesa() ? Value.Status.ESTIMATED : Value.Status.MEASURED);
            assertThat(work.value("GE.3").status()).isEqualTo(Value.Status.SUSPECT);
        }
    }

    @Test
    void aSpanLongEnoughToWrapIsSuspect() {
        // 40 SIMDs of an engine at 2.475 GHz fill 32 bits in 43 ms, and a draw takes 1 ms.
        try (GpaContext gpa = open()) {
            CounterSet counters = gpa.enable("SQ.3");
            assertThat(measure(gpa, counters, () -> draw(40)).value("SQ.3").status())
                    .isEqualTo(Value.Status.MEASURED);
            assertThat(measure(gpa, counters, () -> draw(46)).value("SQ.3").status())
                    .isEqualTo(Value.Status.SUSPECT);
        }
    }

    @Test
    void clocksAreHeldOnlyOnRequestAndRestoredOnClose() {
        try (GpaContext gpa = open()) {
            measure(gpa, gpa.enable("GRBM.3"), () -> draw(1));
            assertThat(countingGpu("pstate")).isZero();
        }
        try (GpaContext gpa =
                GpaContext.builder(GlBackend.current()).stableClocks(true).open()) {
            assertThat(countingGpu("pstate")).as("the standard state").isOne();
            assertThat(gpa.measure(gpa.enable("GPUTime"), pass -> draw(1)).clocks())
                    .isEqualTo(new Clocks(true, ""));
        }
        assertThat(countingGpu("pstate")).isZero();
    }

    @Test
    void clocksThatAnotherProgramHoldsAreAReason() {
        setCountingGpu("clocks_taken", 1);
        try (GpaContext gpa =
                GpaContext.builder(GlBackend.current()).stableClocks(true).open()) {
            assertThat(gpa.clocks().stable()).isFalse();
            assertThat(gpa.clocks().reason()).contains("another program");
            assertExact(measure(gpa, gpa.enable("GRBM.3"), () -> draw(2)), 2);
        } finally {
            setCountingGpu("clocks_taken", 0);
        }
        try (GpaContext gpa =
                GpaContext.builder(GlBackend.current()).stableClocks(true).open()) {
            assertThat(gpa.clocks().stable()).isTrue();
        }
    }

    @Test
    void aRunningGameGetsExactValuesAndNoDebugMessage() {
        GL33C.glEnable(KHRDebug.GL_DEBUG_OUTPUT);
        List<Double> values = new ArrayList<>();
        try (GpaContext gpa = open();
                FrameProfiler profiler = gpa.profileFrames(gpa.enable("GPUTime", "GRBM.3", "PSBusy", "TexUnitBusy"))) {
            for (int i = 0; i < 200; i++) {
                try (Sample sample = profiler.beginSample("work")) {
                    draw(3);
                }
                profiler.endFrame();
                GL33C.glFinish();
                profiler.poll(
                        frame -> values.add(frame.value(frame.sampleIndex("work"), frame.counterIndex("GRBM.3"))));
            }
        }
        assertThat(values)
                .filteredOn(value -> !value.isNaN())
                .hasSizeGreaterThan(10)
                .containsOnly(3 * PER_DRAW);
        assertThat(GL33C.glGetInteger(KHRDebug.GL_DEBUG_LOGGED_MESSAGES)).isZero();
    }

    private static void assertExact(SampleResult sample, int draws) {
        assertThat(sample.value("GRBM.3").asDouble()).isEqualTo(draws * PER_DRAW);
        assertThat(sample.value("GRBM.3").reason()).isEmpty();
    }
}
