package io.github.gpa4j.checks.soak;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.lwjgl.opengl.AMDPerformanceMonitor;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL43C;
import org.lwjgl.opengl.INTELPerformanceQuery;

/** Counts the objects of the current context, by asking after every name that could be in use. */
final class GlObjectCounts {
    /** A driver that reuses names gives out the lowest free one, and live ones may lie above it. */
    private static final int NAMES_ABOVE_A_NEW_ONE = 8192;

    private GlObjectCounts() {}

    static List<Resource> resources() {
        return List.of(
                new Resource("GL queries", 0, GlObjectCounts::queries),
                GL.getCapabilities().GL_INTEL_performance_query
                        ? new Resource("Intel queries", 0, GlObjectCounts::intelQueries)
                        : new Resource("GL monitors", 0, GlObjectCounts::monitors),
                new Resource("other objects", 0, GlObjectCounts::others));
    }

    private static long queries() {
        return count(GL43C::glGenQueries, GL43C::glDeleteQueries, GL43C::glIsQuery);
    }

    private static long monitors() {
        int[] available = new int[1];
        return count(
                AMDPerformanceMonitor::glGenPerfMonitorsAMD,
                AMDPerformanceMonitor::glDeletePerfMonitorsAMD,
                takenBy(name -> AMDPerformanceMonitor.glGetPerfMonitorCounterDataAMD(
                        name, AMDPerformanceMonitor.GL_PERFMON_RESULT_AVAILABLE_AMD, available, null)));
    }

    /** Ending a query that is not active changes nothing. */
    private static long intelQueries() {
        return count(
                () -> INTELPerformanceQuery.glCreatePerfQueryINTEL(INTELPerformanceQuery.glGetFirstPerfQueryIdINTEL()),
                INTELPerformanceQuery::glDeletePerfQueryINTEL,
                takenBy(INTELPerformanceQuery::glEndPerfQueryINTEL));
    }

    /** The overlay and the experiments make these. */
    private static long others() {
        return count(GL43C::glGenTextures, GL43C::glDeleteTextures, GL43C::glIsTexture)
                + count(GL43C::glGenBuffers, GL43C::glDeleteBuffers, GL43C::glIsBuffer)
                + count(GL43C::glGenVertexArrays, GL43C::glDeleteVertexArrays, GL43C::glIsVertexArray)
                + count(
                        GL43C::glCreateProgram,
                        GL43C::glDeleteProgram,
                        name -> GL43C.glIsProgram(name) || GL43C.glIsShader(name));
    }

    /** The counter extensions have no glIs function, so the error of some other call tells. */
    private static IntPredicate takenBy(IntConsumer call) {
        return name -> {
            call.accept(name);
            return GL43C.glGetError() != GL43C.GL_INVALID_VALUE;
        };
    }

    private static long count(IntSupplier create, IntConsumer delete, IntPredicate exists) {
        int newest = create.getAsInt();
        delete.accept(newest);
        // The errors that asking raises are not ones to report.
        GL43C.glDisable(GL43C.GL_DEBUG_OUTPUT);
        long count = IntStream.rangeClosed(1, newest + NAMES_ABOVE_A_NEW_ONE)
                .filter(exists)
                .count();
        GL43C.glEnable(GL43C.GL_DEBUG_OUTPUT);
        return count;
    }
}
