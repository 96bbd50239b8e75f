package io.github.gpa4j.spi;

/**
 * The samples of a back end whose work is recorded first, on any thread, and submitted later. Each recording has a log
 * of its own, which joins the frame or pass in which it is submitted, inside the sample that is open then.
 *
 * <p>The core calls these methods on its one thread. In steady state none of them allocates or waits.
 */
public interface Submissions {
    /**
     * Says what the coming run will read, so that its work can be recorded to match, and starts to keep the logs that
     * are submitted.
     *
     * @param labels whether the samples should be debug labels too
     */
    void expect(Selection selection, boolean labels);

    /** Stops keeping logs, and drops those that have not joined a run. */
    void expectNothing();

    /**
     * Replays the logs that were submitted since the last call, in the order of submission, and gives their readings to
     * the track. The core calls this before each boundary of its own, and before it ends the run.
     */
    void join(Track track, Replay replay);

    /** Drops the logs that were submitted since the last call, as their frame is not measured. */
    void drop();

    /** Takes the samples of a log, which must be balanced. Each call cuts the track, unless a limit was reached. */
    interface Replay {
        /** Begins a sample that was recorded at this time on the CPU's clock. */
        void begin(String name, long cpuNanos);

        /** Ends the innermost sample. */
        void end(long cpuNanos);

        /** Returns how many samples are open, the core's own included. */
        int depth();
    }
}
