package io.github.gpa4j.examples;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.GpuBenchmark;
import io.github.gpa4j.cl.ClBackend;
import java.time.Duration;
import java.util.Locale;

/** Lesson: compare two OpenCL kernels with the benchmark call, and turn a time into bandwidth. */
public final class MatrixMultiplication {
    private MatrixMultiplication() {}

    /** Takes the matrices' side, a multiple of 16, and the seconds to spend. Both are optional. */
    public static void main(String[] args) {
        int side = args.length > 0 ? Integer.parseInt(args[0]) : 512;
        Duration limit = Duration.ofSeconds(args.length > 1 ? Long.parseLong(args[1]) : 10);
        try (MatrixKernels kernels = new MatrixKernels(side)) {
            // A faster kernel is worth nothing if it is wrong.
            kernels.verify();

            ClBackend backend = ClBackend.of(kernels.queue());
            try (GpaContext gpa = GpaContext.open(backend)) {
                // Adding the events makes it work even where markers carry no times.
                GpuBenchmark.Comparison result = GpuBenchmark.on(gpa)
                        .timeLimit(limit)
                        .counters(gpa.enableAvailable("FetchSize", "VALUBusy", "MemUnitBusy"))
                        .compare(() -> kernels.naive(backend::addEvent), () -> kernels.tiled(backend::addEvent));

                System.out.println(gpa.device());
                System.out.println("A is the naive kernel and B the tiled one, on " + side + " x " + side + " floats.");
                System.out.println(result);
                // For each result, the naive kernel loads a row and a column. A tile shares those loads among its
                // items.
                report("naive", result.a(), side, 2.0 * side);
                report("tiled", result.b(), side, 2.0 * side / MatrixKernels.TILE);
            }
        }
    }

    /** Bytes over nanoseconds are gigabytes a second. */
    private static void report(String name, GpuBenchmark.Timing timing, int side, double loadsPerResult) {
        double nanos = timing.nanos().median();
        double matrixBytes = (double) side * side * Float.BYTES;
        System.out.printf(
                Locale.ROOT,
                "%s: %f GB/s effective (three matrices, once each), %f GB/s asked of global memory%n",
                name,
                3 * matrixBytes / nanos,
                (loadsPerResult + 1) * matrixBytes / nanos);
    }
}
