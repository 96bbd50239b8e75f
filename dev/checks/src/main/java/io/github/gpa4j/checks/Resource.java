package io.github.gpa4j.checks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.opengl.AMDPerformanceMonitor;
import org.lwjgl.opengl.GL43C;

/** What a leak would use up. Reading one needs Linux, and a current context that has monitors. */
enum Resource {
    HEAP("heap, KiB", 256),
    // The compiler and malloc's arenas take a little more now and then.
    RESIDENT("resident, KiB", 4096),
    QUERIES("GL queries", 0),
    MONITORS("GL monitors", 0),
    FILES("open files", 0);

    /** A driver that reuses names gives out the lowest free one, and live ones may lie above it. */
    private static final int NAMES_ABOVE_A_NEW_ONE = 8192;

    final String heading;

    /** How much it may grow in a run of any length. */
    final long allowance;

    Resource(String heading, long allowance) {
        this.heading = heading;
        this.allowance = allowance;
    }

    long inUse() throws IOException {
        return switch (this) {
            case HEAP -> heap();
            case RESIDENT -> resident();
            case QUERIES -> queries();
            case MONITORS -> monitors();
            case FILES -> files();
        };
    }

    private static long heap() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                        .filter(pool -> pool.getCollectionUsage() != null)
                        .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                        .sum()
                / 1024;
    }

    private static long resident() throws IOException {
        return Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.startsWith("VmRSS:"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .findFirst()
                .orElseThrow();
    }

    private static long queries() {
        int newest = GL43C.glGenQueries();
        GL43C.glDeleteQueries(newest);
        return countNames(newest, GL43C::glIsQuery);
    }

    private static long monitors() {
        int newest = AMDPerformanceMonitor.glGenPerfMonitorsAMD();
        AMDPerformanceMonitor.glDeletePerfMonitorsAMD(newest);
        // The extension has no glIs function, so the error tells; that error is not one to report.
        GL43C.glDisable(GL43C.GL_DEBUG_OUTPUT);
        int[] size = new int[1];
        long count = countNames(newest, name -> {
            AMDPerformanceMonitor.glGetPerfMonitorCounterDataAMD(
                    name, AMDPerformanceMonitor.GL_PERFMON_RESULT_AVAILABLE_AMD, size, null);
            return GL43C.glGetError() == GL43C.GL_NO_ERROR;
        });
        GL43C.glEnable(GL43C.GL_DEBUG_OUTPUT);
        return count;
    }

    private static long countNames(int newest, IntPredicate exists) {
        return IntStream.rangeClosed(1, newest + NAMES_ABOVE_A_NEW_ONE)
                .filter(exists)
                .count();
    }

    private static long files() throws IOException {
        try (Stream<Path> descriptors = Files.list(Path.of("/proc/self/fd"))) {
            return descriptors.count();
        }
    }
}
