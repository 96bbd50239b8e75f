package io.github.gpa4j.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/**
 * Times a game from inside, for {@link AgentFrameRate}. The run begins with the second frame, since the agent opens its
 * counters at the first swap. All that comes before is the start-up, so no time falls between the two.
 */
final class RunClock {
    /** Begins the line that holds the run's start in epoch milliseconds, and a frame's mean time and CPU time. */
    static final String RESULT = "run:";

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final int frames;
    private int frame;
    private long startMillis;
    private long startNanos;
    private long startCpuNanos;

    RunClock(int frames) {
        this.frames = frames;
    }

    /** Call on the render thread as each frame begins. The last one is not timed, since nothing follows its swap. */
    void beginFrame() {
        frame++;
        if (frame == 2) {
            startMillis = System.currentTimeMillis();
            startCpuNanos = threads.getCurrentThreadCpuTime();
            startNanos = System.nanoTime();
        } else if (frame == frames) {
            double nanos = (double) (System.nanoTime() - startNanos) / (frames - 2);
            double cpuNanos = (double) (threads.getCurrentThreadCpuTime() - startCpuNanos) / (frames - 2);
            System.out.println(RESULT + " " + startMillis + " " + nanos + " " + cpuNanos);
        }
    }
}
