package io.github.gpa4j;

import io.github.gpa4j.internal.frames.DisabledProfiler;
import java.time.Duration;
import java.util.function.Consumer;

/**
 * Measures a running game. Times and pipeline statistics are taken in every frame; hardware passes take turns. Results
 * arrive some frames later through {@link #poll}, which must be called regularly.
 *
 * <p>In steady state nothing here waits, allocates or locks. Nothing on the frame path throws: an unbalanced sample, a
 * call from another thread or a driver fault is logged once, and the frames it spoils are marked or dropped.
 */
public interface FrameProfiler extends Sampler, AutoCloseable {
    /** Returns a profiler that does nothing, so that instrumentation can stay in place. */
    static FrameProfiler disabled() {
        return DisabledProfiler.INSTANCE;
    }

    /** Ends this frame and begins the next. Call it right after the buffer swap. */
    void endFrame();

    /**
     * Hands over the finished frames, oldest first, and adds them to the statistics. Never waits.
     *
     * @param consumer called on this thread; the frame is valid only inside the call
     * @return how many frames were handed over
     */
    int poll(Consumer<? super Frame> consumer);

    /**
     * Waits for the frames still in flight and hands them over, for use at exit or in a test.
     *
     * @return how many frames were handed over before the timeout
     */
    int await(Duration timeout, Consumer<? super Frame> consumer);

    /** Returns how many frames went unmeasured, mostly because the ring was full. */
    long droppedFrames();

    /** Stops measuring, so that a session may run. A frame in progress is discarded; those in flight still arrive. */
    void pause();

    /** Measures again. During a session, or inside a sample, it takes effect at the first frame's end after that. */
    void resume();

    /** Returns whether the profiler is paused. */
    boolean paused();

    /**
     * Returns whether the frame in progress reads hardware counters, which slow it, so that a frame timer of your own
     * can leave it out. It is false until the frame's first sample.
     */
    default boolean intrusive() {
        return false;
    }

    /** Returns an immutable summary of the frames polled most recently. Allocates, so do not call it every frame. */
    FrameStatistics statistics();

    /** Frees the GPU objects; frames in flight are discarded. Succeeds after context loss. */
    @Override
    void close();
}
