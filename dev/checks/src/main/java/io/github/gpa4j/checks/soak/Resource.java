package io.github.gpa4j.checks.soak;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * What a leak would use up.
 *
 * @param allowance how much it may grow in a run of any length
 */
record Resource(String heading, long allowance, Gauge gauge) {
    /** Returns those that any process has. Reading them needs Linux. */
    static List<Resource> ofProcess(long heapAllowance) {
        return List.of(
                new Resource("heap, KiB", heapAllowance, Resource::heap),
                // The compiler and malloc's arenas take a little more now and then.
                new Resource("resident, KiB", 8192, Resource::resident),
                new Resource("open files", 0, Resource::files));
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

    /** The JVM's own threads open a file for a moment now and then, so the least of several looks counts. */
    private static long files() throws IOException {
        long least = Long.MAX_VALUE;
        for (int look = 0; look < 5; look++) {
            try (Stream<Path> descriptors = Files.list(Path.of("/proc/self/fd"))) {
                least = Math.min(least, descriptors.count());
            }
            LockSupport.parkNanos(10_000_000);
        }
        return least;
    }

    /** Reads how much is in use. */
    interface Gauge {
        long inUse() throws IOException;
    }
}
