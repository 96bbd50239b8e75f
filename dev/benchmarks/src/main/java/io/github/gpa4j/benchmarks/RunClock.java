package io.github.gpa4j.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/**
 * Times a game from inside, for {@link AgentFrameRate}. The run begins with the second frame, since the agent opens its
 * counters at the first swap. All that comes before is the start-up, so no time falls between the two.
 */
final class RunClock {
    /**
     * Begins the line that holds the run's start in epoch milliseconds, a frame's mean time and CPU time, and its mean
     * CPU time in the last quarter of the run.
     */
    static final String RESULT = "run:";

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final int frames;
    private int frame;
    private long startMillis;
    private long startNanos;
    private long startCpuNanos;
    private long lateCpuNanos;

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
        } else if (frame == frames - frames / 4) {
            lateCpuNanos = threads.getCurrentThreadCpuTime();
        } else if (frame == frames) {
            double nanos = (double) (System.nanoTime() - startNanos) / (frames - 2);
            long cpuNow = threads.getCurrentThreadCpuTime();
            double cpuNanos = (double) (cpuNow - startCpuNanos) / (frames - 2);
            double lateNanos = (double) (cpuNow - lateCpuNanos) / Math.floorDiv(frames, 4);
            System.out.println(RESULT + " " + startMillis + " " + nanos + " " + cpuNanos + " " + lateNanos);
        }
    }
}
