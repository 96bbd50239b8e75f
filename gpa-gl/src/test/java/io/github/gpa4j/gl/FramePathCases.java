package io.github.gpa4j.gl;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sample;
import io.github.gpa4j.testkit.Allocations;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.linux.DynamicLinkLoader;

/** What the frame path must not do, on radeonsi over a counting GPU that lags behind. */
class FramePathCases {
    private final HeadlessContext gl = HeadlessContext.create();
    private final Triangles triangles = new Triangles();
    private final GpaContext gpa = GpaContext.open(GlBackend.current());
    private long delivered;
    private long wrongTimes;

    private final Consumer<Frame> overlay = frame -> {
        delivered++;
        double nanos = frame.value(frame.sampleIndex("scene"), frame.counterIndex("GPUTime"));
        wrongTimes += nanos == 3_000_000 ? 0 : 1;
    };

    @AfterEach
    void close() {
        gpa.close();
        gl.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"GPUTime", "VerticesSubmitted", "GRBM.2"})
    void frameAllocatesNothing(String counter) {
        FrameProfiler profiler = gpa.profileFrames(
                gpa.enable("GPUTime", counter), FrameOptions.defaults().withDebugGroups(true));

        long bytes = Allocations.inSteadyState(300, () -> frame(profiler));

        assertThat(bytes).isZero();
        assertThat(delivered).isGreaterThan(100);
        assertThat(wrongTimes).isZero();
    }

    @Test
    void tenThousandFramesNeverWaitForTheGpu() {
        FrameProfiler profiler = gpa.profileFrames(gpa.enable("GPUTime", "VerticesSubmitted", "GRBM.2"));
        long waits = exported("counting_gpu_waits");

        for (int i = 0; i < 10_000; i++) {
            frame(profiler);
        }

        assertThat(exported("counting_gpu_waits")).isEqualTo(waits);
        assertThat(delivered).isGreaterThan(1000);
        assertThat(wrongTimes).isZero();
        triangles.draw(1);
        GL11C.glFinish();
        assertThat(exported("counting_gpu_waits")).as("after a real wait").isGreaterThan(waits);
    }

    @Test
    void timestampsAndStatisticsFlushNothing() {
        FrameProfiler profiler = gpa.profileFrames(gpa.enable("GPUTime", "VerticesSubmitted"));
        long submissions = exported("counting_gpu_submissions");

        for (int i = 0; i < 20; i++) {
            triangles.draw(profiler, "sprite", 1);
        }
        profiler.endFrame();
        GL11C.glFinish();

        assertThat(exported("counting_gpu_submissions") - submissions).isOne();
    }

    private void frame(FrameProfiler profiler) {
        try (Sample scene = profiler.beginSample("scene")) {
            triangles.draw(profiler, "shadows", 1);
            triangles.draw(profiler, "wörld", 2);
        }
        GL11C.glFlush();
        profiler.endFrame();
        profiler.poll(overlay);
    }

    private static long exported(String variable) {
        long process = DynamicLinkLoader.dlopen((CharSequence) null, DynamicLinkLoader.RTLD_LAZY);
        return MemoryUtil.memGetLong(DynamicLinkLoader.dlsym(process, variable));
    }
}
