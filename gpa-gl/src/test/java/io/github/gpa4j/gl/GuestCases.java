package io.github.gpa4j.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Results;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Session;
import io.github.gpa4j.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL46C;

/** We are a guest in someone's renderer: neither side may spoil the other's state or results. */
class GuestCases {
    @RegisterExtension
    static final DebugContext GL = new DebugContext();

    private final GpaContext gpa = GpaContext.open(GlBackend.current());
    private final CounterSet counters = gpa.enable("GPUTime", "VerticesSubmitted", "SamplesPassed");
    private final Triangles triangles = GL.triangles();
    private final int ownQuery = GL46C.glGenQueries();
    private final Results undisturbed = gpa.measure(counters, pass -> triangles.draw(pass, "draw", 2));

    @AfterEach
    void close() {
        gpa.close();
        GL46C.glDeleteQueries(ownQuery);
    }

    @Test
    void pendingErrorStaysPending() {
        GL46C.glEnable(-1);
        GL.takeMessages();

        try (GpaContext second = GpaContext.open(GlBackend.current())) {
            second.measure(second.enable("GPUTime", "*Submitted"), pass -> triangles.draw(pass, "draw", 1));
            second.memory();
        }

        assertThat(GL46C.glGetError()).isEqualTo(GL46C.GL_INVALID_ENUM);
        // Where there are hardware counters, the error was read and had to be raised again.
        GL.takeMessages();
    }

    @Test
    void applicationsTimerRunsAroundOurSamples() {
        GL46C.glBeginQuery(GL46C.GL_TIME_ELAPSED, ownQuery);
        Results results = gpa.measure(counters, pass -> triangles.draw(pass, "draw", 2));

        assertThat(GL46C.glGetQueryi(GL46C.GL_TIME_ELAPSED, GL46C.GL_CURRENT_QUERY))
                .isEqualTo(ownQuery);
        GL46C.glEndQuery(GL46C.GL_TIME_ELAPSED);
        assertThat(results.sample("draw").value("GPUTime").status()).isEqualTo(Value.Status.MEASURED);
    }

    @ParameterizedTest
    @ValueSource(
            ints = {GL46C.GL_SAMPLES_PASSED, GL46C.GL_ANY_SAMPLES_PASSED, GL46C.GL_ANY_SAMPLES_PASSED_CONSERVATIVE})
    void applicationsOcclusionQueryKeepsItsTarget(int target) {
        Results results = gpa.measure(counters, pass -> {
            GL46C.glBeginQuery(target, ownQuery);
            triangles.draw(pass, "held", 2);
            GL46C.glEndQuery(target);
            triangles.draw(pass, "free", 2);
        });

        assertMissing(results.sample("held").value("SamplesPassed"), "its own query");
        assertUndisturbed(results.sample("held"), "VerticesSubmitted");
        assertUndisturbed(results.sample("free"), "SamplesPassed");
        assertThat(ownResult()).isEqualTo(target == GL46C.GL_SAMPLES_PASSED ? expected("SamplesPassed") : 1);
    }

    @Test
    void applicationsStatisticsQueryKeepsItsTarget() {
        Results results = gpa.measure(counters, pass -> {
            GL46C.glBeginQuery(GL46C.GL_VERTICES_SUBMITTED, ownQuery);
            triangles.draw(pass, "held", 2);
            GL46C.glEndQuery(GL46C.GL_VERTICES_SUBMITTED);
        });

        assertMissing(results.sample("held").value("VerticesSubmitted"), "its own query");
        assertThat(ownResult()).isEqualTo(expected("VerticesSubmitted"));
    }

    @Test
    void queryThatTheApplicationTookOverIsMissing() {
        Results results = gpa.measure(counters, pass -> {
            try (Sample taken = pass.beginSample("taken")) {
                GL46C.glEndQuery(GL46C.GL_SAMPLES_PASSED);
                GL46C.glBeginQuery(GL46C.GL_SAMPLES_PASSED, ownQuery);
                triangles.draw(1);
            }
            triangles.draw(1);
            GL46C.glEndQuery(GL46C.GL_SAMPLES_PASSED);
            triangles.draw(pass, "next", 2);
        });

        assertMissing(results.sample("taken").value("SamplesPassed"), "ended this query");
        assertUndisturbed(results.sample("next"), "SamplesPassed");
        assertThat(ownResult()).isEqualTo(expected("SamplesPassed"));
    }

    @Test
    void boundQueryBufferStaysBoundAndUnwritten() {
        int buffer = GL46C.glGenBuffers();
        int[] contents = {1, 2, 3, 4};
        GL46C.glBindBuffer(GL46C.GL_QUERY_BUFFER, buffer);
        GL46C.glBufferData(GL46C.GL_QUERY_BUFFER, contents, GL46C.GL_STREAM_READ);
        try {
            assertUndisturbed(
                    gpa.measure(counters, pass -> triangles.draw(pass, "draw", 2))
                            .sample("draw"),
                    "VerticesSubmitted");

            assertThat(GL46C.glGetInteger(GL46C.GL_QUERY_BUFFER_BINDING)).isEqualTo(buffer);
            GL46C.glGetBufferSubData(GL46C.GL_QUERY_BUFFER, 0, contents);
            assertThat(contents).containsExactly(1, 2, 3, 4);
        } finally {
            GL46C.glDeleteBuffers(buffer);
        }
    }

    @Test
    void closeEndsAndDeletesEveryQuery() {
        gpa.beginSession(counters).beginPass().beginSample("left open");
        assertThat(IntStream.range(1, 20_000).filter(GL46C::glIsQuery)).isNotEmpty();

        gpa.close();

        assertThat(GL46C.glGetQueryi(GL46C.GL_SAMPLES_PASSED, GL46C.GL_CURRENT_QUERY))
                .isZero();
        assertThat(IntStream.range(1, 20_000).filter(GL46C::glIsQuery)).isEmpty();
    }

    @Test
    void anotherContextIsRefusedAndTheNextSessionWorks() {
        GlBackend first = GlBackend.current();
        try (Session session = gpa.beginSession(counters)) {
            try (HeadlessContext other = HeadlessContext.create()) {
                assertThatThrownBy(session::beginPass).isInstanceOf(IllegalStateException.class);
                assertThatThrownBy(() -> GpaContext.open(first)).hasMessageContaining("is not current");
            } finally {
                GL.makeCurrent();
            }
        }

        assertUndisturbed(
                gpa.measure(counters, pass -> triangles.draw(pass, "draw", 2)).sample("draw"), "VerticesSubmitted");
    }

    @Test
    void profilerInTheWrongContextTouchesNothingThere() {
        try (FrameProfiler profiler = withDebugGroups()) {
            triangles.draw(profiler, "draw", 2);
            profiler.endFrame();
            try (HeadlessContext other = HeadlessContext.create()) {
                for (int i = 0; i < 20; i++) {
                    profiler.beginSample("astray").close();
                    profiler.endFrame();
                    profiler.poll(frame -> {});
                }

                assertThat(IntStream.range(1, 100).filter(GL46C::glIsQuery)).isEmpty();
                assertThat(GL46C.glGetError()).isZero();
            } finally {
                GL.makeCurrent();
            }
            List<Results> frames = new ArrayList<>();
            profiler.await(Duration.ofSeconds(60), frame -> frames.add(frame.snapshot()));
            assertUndisturbed(frames.get(0).sample("draw"), "VerticesSubmitted");
        }
        assertThat(GL.takeMessages()).containsExactly("push draw", "pop draw");
    }

    @Test
    void closingInTheWrongContextDeletesNothingThere() {
        try (HeadlessContext first = HeadlessContext.create()) {
            GpaContext late = GpaContext.open(GlBackend.current());
            late.profileFrames(
                            late.enable("GPUTime", "VerticesSubmitted"),
                            FrameOptions.defaults().withDebugGroups(true))
                    .beginSample("open");
            try (HeadlessContext other = HeadlessContext.create()) {
                int own = GL46C.glGenQueries();
                GL46C.glQueryCounter(own, GL46C.GL_TIMESTAMP);

                late.close();

                assertThat(GL46C.glIsQuery(own)).isTrue();
                assertThat(GL46C.glGetError()).isZero();
            }
        } finally {
            GL.makeCurrent();
        }
    }

    @Test
    void debugGroupsCarryTheNamesAndStayBalanced() {
        try (FrameProfiler profiler = withDebugGroups()) {
            profiler.beginSample("scène");
            profiler.beginSample("é".repeat(2000)).close();
            profiler.beginSample("");
            profiler.endFrame();
            profiler.endSample();
        }

        String cut = "é".repeat(512);
        assertThat(GL.takeMessages())
                .containsExactly("push scène", "push " + cut, "pop " + cut, "push ", "pop ", "pop scène");
    }

    @Test
    void debugGroupsLeaveRoomForTheApplicationsAndNeverUnderflow() {
        int most = GL46C.glGetInteger(GL46C.GL_MAX_DEBUG_GROUP_STACK_DEPTH);
        try (FrameProfiler profiler = withDebugGroups()) {
            IntStream.range(0, most + 5).forEach(i -> profiler.beginSample("deep"));
            GL46C.glPushDebugGroup(GL46C.GL_DEBUG_SOURCE_APPLICATION, 0, "theirs");
            GL46C.glPopDebugGroup();
            GL46C.glPopDebugGroup();
            profiler.endFrame();
        }

        assertThat(GL46C.glGetInteger(GL46C.GL_DEBUG_GROUP_STACK_DEPTH)).isOne();
        assertThat(GL.takeMessages()).containsOnly("push deep", "push theirs", "pop theirs", "pop deep");
    }

    private FrameProfiler withDebugGroups() {
        return gpa.profileFrames(counters, FrameOptions.defaults().withDebugGroups(true));
    }

    private long ownResult() {
        return GL46C.glGetQueryObjectui64(ownQuery, GL46C.GL_QUERY_RESULT);
    }

    /** The contract suite shows that the undisturbed counts are the right ones on each driver. */
    private long expected(String counter) {
        return (long) undisturbed.sample("draw").value(counter).asDouble();
    }

    private void assertUndisturbed(SampleResult sample, String counter) {
        assertThat(sample.value(counter).asDouble()).isPositive().isEqualTo(expected(counter));
    }

    private static void assertMissing(Value value, String reason) {
        assertThat(value.status()).isEqualTo(Value.Status.MISSING);
        assertThat(value.reason()).contains(reason);
    }
}
