package io.github.gpa4j.benchmarks;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntSupplier;

/**
 * Runs the two sides of a {@link Contest} in turns of 20 ms. A shared machine's speed wanders from second to second,
 * so JMH, which runs one side after the other, gives ranges that are wider than the differences in question.
 *
 * <p>The arguments are the contest ({@code timed}, {@code hardware}, {@code overlay} or {@code vulkan}) and the number
 * of JVMs.
 */
public final class Turns {
    private static final long TURN_NANOS = 20_000_000;
    private static final int WARM_UP_TURNS = 125;
    private static final int TURNS = 200;

    /** The figures that {@link Side#print} gives, each as a mean for a frame. */
    private static final List<String> FIGURES =
            List.of("A frame, us", "Its CPU time on the render thread", "Frames delivered", "Bytes allocated");

    private Turns() {}

    /** Prints the medians over fresh JVMs, and the range. */
    public static void main(String[] arguments) throws IOException {
        List<double[]> runs = new ArrayList<>();
        for (int run = Integer.parseInt(arguments[1]); run > 0; run--) {
            runs.add(FreshJvm.measure(Once.class, arguments[0]));
        }
        System.out.printf("%-34s %9s %9s   %-22s %s%n", arguments[0], "gpa4j", "Baseline", "Ratio", "Difference");
        for (int figure = 0; figure < FIGURES.size(); figure++) {
            boolean time = figure < 2;
            System.out.printf(
                    Locale.ROOT,
                    "%-34s %9.2f %9.2f   %-22s %s%n",
                    FIGURES.get(figure),
                    Median.of(compare(runs, figure, (ours, base) -> ours)),
                    Median.of(compare(runs, figure, (ours, base) -> base)),
                    time ? Median.withRange("%.2f", compare(runs, figure, (ours, base) -> ours / base)) : "",
                    time ? Median.withRange("%.1f", compare(runs, figure, (ours, base) -> ours - base)) : "");
        }
    }

    private static double[] compare(List<double[]> runs, int figure, DoubleBinaryOperator comparison) {
        return runs.stream()
                .mapToDouble(run -> comparison.applyAsDouble(run[figure], run[FIGURES.size() + figure]))
                .toArray();
    }

    /** One JVM's turns. */
    static final class Once {
        private Once() {}

        public static void main(String[] arguments) {
            try (Contest contest = open(arguments[0])) {
                play(contest, WARM_UP_TURNS);
                Arrays.stream(play(contest, TURNS)).forEach(Side::print);
            }
        }

        private static Contest open(String name) {
            return switch (name) {
                case "timed" -> new FrameBenchmark(false);
                case "hardware" -> new FrameBenchmark(true);
                case "overlay" -> new OverlayBenchmark();
                case "vulkan" -> new VulkanFrameBenchmark();
                default -> throw new IllegalArgumentException("There is no contest '" + name + "'.");
            };
        }

        private static Side[] play(Contest contest, int turns) {
            Side measured = new Side(contest::measured);
            Side baseline = new Side(contest::baseline);
            for (int turn = 0; turn < turns; turn++) {
                contest.turnTo(true);
                measured.playTurn();
                contest.turnTo(false);
                baseline.playTurn();
            }
            return new Side[] {measured, baseline};
        }
    }

    private static final class Side {
        private final ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        private final IntSupplier frame;
        private long frames;
        private long nanos;
        private long cpuNanos;
        /** A dropped frame is a cheap one, so a time means little without the share that was delivered. */
        private long delivered;

        private long bytes;

        Side(IntSupplier frame) {
            this.frame = frame;
        }

        void playTurn() {
            bytes -= thread.getCurrentThreadAllocatedBytes();
            cpuNanos -= thread.getCurrentThreadCpuTime();
            long start = System.nanoTime();
            long elapsed = 0;
            for (; elapsed < TURN_NANOS; elapsed = System.nanoTime() - start) {
                delivered += frame.getAsInt();
                frames++;
            }
            nanos += elapsed;
            cpuNanos += thread.getCurrentThreadCpuTime();
            bytes += thread.getCurrentThreadAllocatedBytes();
        }

        void print() {
            for (double total : new double[] {nanos / 1e3, cpuNanos / 1e3, (double) delivered, (double) bytes}) {
                System.out.println(total / (double) frames);
            }
        }
    }
}
