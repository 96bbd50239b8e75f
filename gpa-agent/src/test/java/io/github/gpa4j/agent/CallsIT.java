package io.github.gpa4j.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import io.github.gpa4j.agent.games.BusyGame;
import io.github.gpa4j.report.internal.shared.calls.CallErrors;
import io.github.gpa4j.report.internal.shared.calls.CallSummary;
import io.github.gpa4j.report.internal.shared.calls.Draws;
import io.github.gpa4j.report.internal.shared.calls.ObjectMemory;
import io.github.gpa4j.testkit.Outcome;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@link BusyGame} on llvmpipe. Every expected figure is worked out from what the game does. */
class CallsIT {
    private static Outcome outcome;
    private static Recorded recorded;

    @BeforeAll
    static void runWithTimingAndErrors(@TempDir Path folder) {
        Launch launch = new Launch(folder, "errors");
        outcome = launch.run(BusyGame.class).succeeded();
        recorded = launch.recorded();
    }

    @Test
    void everyOverloadCountsOnceUnderItsGlName() {
        assertThat(Recorded.calls(recorded.total))
                .contains(entry("glGetIntegerv", 4L), entry("glVertex3fv", 6L), entry("glBufferData", 1002L))
                .contains(entry("glDrawArraysInstancedARB", 1L), entry("eglSwapBuffers", 1000L))
                .doesNotContainKeys("glGetInteger", "nglGetIntegerv");
    }

    @Test
    void theAgentsOwnCallsAreLeftOut() {
        assertThat(Recorded.calls(recorded.total))
                .contains(entry("glGetError", 3L))
                .doesNotContainKey("glGetString");
    }

    @Test
    void threadsThatCallAtOnceLoseNoCall() {
        assertThat(Recorded.calls(recorded.total))
                .contains(entry("glIsEnabled", (long) BusyGame.THREADS * BusyGame.CALLS_A_THREAD));
        assertThat(recorded.total.notes()).anyMatch(note -> note.startsWith("4 contexts"));
    }

    @Test
    void drawsCountInFullOrAreMarkedUnknown() {
        assertThat(recorded.total.draws())
                .containsExactlyInAnyOrder(
                        new Draws("GL_TRIANGLES", 2, 0, 31 + 6 * 100, 10 + 2 * 100),
                        new Draws("GL_TRIANGLE_FAN", 1, 0, 7, 5),
                        new Draws("GL_TRIANGLE_STRIP", 1, 0, 4 * 5, 2 * 5),
                        new Draws("GL_LINE_STRIP", 3, 0, 2 + 3 + 4, 1 + 2 + 3),
                        new Draws("GL_LINES", 2, 0, 4 + 6, 2 + 3),
                        new Draws("GL_LINE_LOOP", 1000, 0, 3000, 3000),
                        new Draws("GL_POINTS", 1 + 4, 1 + 4, 0, 0),
                        new Draws("GL_QUADS", 1, 0, 8, 2),
                        new Draws("display list", 2, 2, 0, 0));
    }

    @Test
    void eachFrameHasItsCallsAndNoMoreTimeInGlThanItTook() {
        assertThat(recorded.total.frames()).isEqualTo(1000);
        assertThat(recorded.swaps.subList(1, recorded.swaps.size()))
                .isNotEmpty()
                .allSatisfy(swap -> {
                    assertThat(swap.calls()).isEqualTo(5);
                    assertThat(swap.draws()).isEqualTo(1);
                    assertThat(swap.glNanos()).isBetween(1L, swap.durationNanos());
                });
    }

    @Test
    void errorsAreCountedWithTheirFirstSite() {
        assertThat(recorded.total.errors())
                .allSatisfy(error -> assertThat(error.firstSite()).startsWith(BusyGame.class.getName() + ".errors("))
                .extracting(CallErrors::function, CallErrors::error, CallErrors::count)
                .containsExactly(
                        tuple("glEnable", "GL_INVALID_ENUM", 2L), tuple("glLineWidth", "GL_INVALID_VALUE", 1L));
    }

    @Test
    void theGameSeesTheSameErrorsAndAllocatesNoMore(@TempDir Path folder) {
        Outcome bare = new Launch(folder, "").withoutAgent().run(BusyGame.class).succeeded();

        assertThat(bare.out()).contains("at first 0", "after three errors 1280 then 0", "allocated 0");
        assertThat(outcome.out()).isEqualTo(bare.out());
    }

    @Test
    void objectsAreFollowedAcrossSharingContexts() {
        long atlas = 4 * (256 * 256 + 128 * 128 + 64 * 64 + 32 * 32 + 16 * 16 + 8 * 8 + 4 * 4 + 2 * 2 + 1);
        long cube = 6 * 8 * 8;
        long layers = 2 * 10 * (4 * 4 + 2 * 2);

        assertThat(recorded.memoryAtExit().kinds())
                .containsExactly(
                        new ObjectMemory.Kind("buffer", 3, 400 + 200 + 1000, 1),
                        new ObjectMemory.Kind("texture", 4, atlas + cube + layers + 32, 1),
                        new ObjectMemory.Kind("renderbuffer", 1, 10 * 10 * 4 * 4, 0));
        assertThat(recorded.memoryAtExit().largest().get(0).description())
                .startsWith("'atlas', 256x256 GL_RGBA8, 9 levels, from " + BusyGame.class.getName() + ".objects(");
    }

    @Test
    void anObjectThatWasDeletedStillShowsAtThePeak() {
        assertThat(recorded.memory.stream().flatMap(point -> point.largest().stream()))
                .anyMatch(object -> object.bytes() == 512 * 512 * 8);
    }

    @Test
    void theStartUpLineAndTheSummaryGoToStandardError() {
        assertThat(outcome.err().lines().findFirst().orElseThrow())
                .contains("counting, timing; error checks on; object memory on; GPU counters off");
        assertThat(outcome.err()).contains("glIsEnabled", "GL_TRIANGLE_FAN", "GL_INVALID_VALUE", "atlas");
    }

    @Test
    void countingWithAFilterListsOnlyThoseFunctionsButEveryDraw(@TempDir Path folder) {
        Launch launch = new Launch(folder, "mode=count,include=glmulti*,glNoSuch,exclude=*Indirect,memory=false");

        Outcome counted = launch.run(BusyGame.class).succeeded();

        CallSummary total = launch.recorded().total;
        assertThat(counted.out()).isEqualTo(outcome.out());
        assertThat(counted.err()).contains("counting; only glmulti*, glNoSuch; without *Indirect; error checks off");
        assertThat(total.timed()).isFalse();
        assertThat(Recorded.calls(total)).containsOnlyKeys("glMultiDrawArrays", "glMultiDrawElements");
        assertThat(total.draws()).isEqualTo(recorded.total.draws());
        assertThat(total.notes()).anyMatch(note -> note.contains("'glNoSuch'"));
        assertThat(launch.recorded().memory).isEmpty();
    }

    @Test
    void tracingNamesEnumsAndStopsAtItsLimit(@TempDir Path folder) {
        Launch launch = new Launch(folder, "mode=trace,trace-limit=150");

        Outcome traced = launch.run(BusyGame.class).succeeded();

        assertThat(launch.recorded().traced)
                .hasSize(150)
                .extracting(call -> (call.function() + " " + call.arguments() + " " + call.result()).strip())
                .contains(
                        "glGetIntegerv GL_MAX_TEXTURE_SIZE, int[1]",
                        "glClearColor 0.25, 0.0, 0.0, 1.0",
                        "glClear GL_DEPTH_BUFFER_BIT | GL_COLOR_BUFFER_BIT",
                        "glBlendFunc GL_ONE, GL_ZERO",
                        "glBufferData GL_ELEMENT_ARRAY_BUFFER, 400, int[100], GL_STATIC_DRAW",
                        "glDrawElementsInstanced GL_TRIANGLES, 6, GL_UNSIGNED_INT, 0, 100",
                        "glTexImage2D GL_TEXTURE_2D, 0, GL_RGBA8, 256, 256, 0, GL_RGBA, GL_UNSIGNED_BYTE, 0",
                        "glTexParameteri GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST",
                        "glGetError  GL_INVALID_ENUM");
        assertThat(traced.err()).contains("Tracing stopped at its limit of 150 calls");
        assertThat(Recorded.calls(launch.recorded().total)).isEqualTo(Recorded.calls(recorded.total));
    }
}
