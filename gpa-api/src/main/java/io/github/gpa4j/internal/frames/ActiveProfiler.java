package io.github.gpa4j.internal.frames;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.FrameStatistics;
import io.github.gpa4j.Sample;
import io.github.gpa4j.internal.planning.PlannedSet;
import io.github.gpa4j.internal.sampling.Ownership;
import io.github.gpa4j.internal.sampling.PathNode;
import io.github.gpa4j.internal.sampling.SampleRouter;
import io.github.gpa4j.internal.sampling.SampleTarget;
import io.github.gpa4j.spi.Driver;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The one working {@link FrameProfiler}. It decides whether a call may reach the driver; {@link FrameWriter} records
 * and {@link FrameCollector} reads.
 */
public final class ActiveProfiler implements FrameProfiler, SampleTarget {
    private final Driver driver;
    private final Thread thread;
    private final SampleRouter router;
    private final boolean debugGroups;
    private final FaultReporter faults = new FaultReporter();
    private final FrameRing ring;
    private final FrameWriter writer;
    private final FrameCollector collector;
    private final MirroredSamples groups;
    private final OpenSamples open;
    private final SubmittedSamples submitted;
    private final Sample surplus = this::closeSurplus;

    private long frameIndex;
    private long frameStart;
    private long unmeasured;
    // A frame starts at its first sample, so that a poll before that can still make room for it.
    private boolean started;
    private boolean current;
    private boolean suspended;
    private boolean paused;
    private boolean closed;

    /** Prepares every kind of frame on the driver. No session may be recording. */
    public ActiveProfiler(
            Ownership ownership,
            SampleRouter router,
            PlannedSet counters,
            FrameOptions options,
            Supplier<Clocks> clocks) {
        this.router = router;
        driver = ownership.driver();
        thread = ownership.thread();
        debugGroups = options.debugGroups();
        SchedulePlanner planner = new SchedulePlanner(counters, options);
        List<ScheduledPass> passes = planner.plan();
        LatestReadings latest =
                new LatestReadings(planner.keptLayout(), (long) options.hardwareInterval() * passes.size());
        ring = new FrameRing(driver, options.ringSize());
        PassSchedule schedule = new PassSchedule(driver, passes, options.hardwareInterval());
        writer = new FrameWriter(driver, ring, schedule, faults, options.memoryInterval());
        collector = new FrameCollector(
                driver,
                ring,
                new FrameReader(driver, passes, latest, clocks),
                new History(counters.index(), options.statisticsWindow()),
                faults);
        groups = new MirroredSamples(driver, faults, OpenSamples.MAX_DEPTH);
        open = new OpenSamples(writer, groups, faults, this::closeSample);
        submitted = new SubmittedSamples(driver.submissions(), writer, open, debugGroups);
        submitted.expectFrame();
        frameStart = driver.cpuNanos();
    }

    @Override
    public Sample beginSample(String name) {
        if (!usable()) {
            return DisabledProfiler.INSTANCE;
        }
        if (!started) {
            startFrame(driverCurrent());
        }
        submitted.join();
        PathNode node = open.begin(String.valueOf(name), debugGroups && current);
        return node == null ? surplus : node;
    }

    @Override
    public void endSample() {
        if (usable()) {
            joinInsideSample();
            open.endInnermost();
            settleGroups();
        }
    }

    @Override
    public void endFrame() {
        if (!usable()) {
            return;
        }
        long now = driver.cpuNanos();
        boolean stillCurrent = driverCurrent();
        if (!started) {
            startFrame(stillCurrent);
        }
        current = stillCurrent;
        if (!current) {
            writer.abandon();
        }
        submitted.join();
        boolean unbalanced = open.endFrame();
        settleGroups();
        if (!writer.commit(frameIndex, now, unbalanced) && !suspended) {
            unmeasured++;
        }
        frameIndex++;
        frameStart = now;
        started = false;
        suspended = paused || router.sessionRecording();
        if (!suspended) {
            submitted.expectFrame();
        }
    }

    @Override
    public int poll(Consumer<? super Frame> consumer) {
        return usable() ? collector.poll(frameIndex, consumer) : 0;
    }

    @Override
    public int await(Duration timeout, Consumer<? super Frame> consumer) {
        return usable() ? collector.await(timeout, consumer) : 0;
    }

    @Override
    public long droppedFrames() {
        return unmeasured + collector.unreadable();
    }

    @Override
    public void pause() {
        if (usable()) {
            paused = true;
            suspended = true;
            submitted.expectNothing();
            writer.abandon();
            if (writer.untidy() && driverCurrent()) {
                writer.tidy();
            }
        }
    }

    @Override
    public void resume() {
        if (usable() && paused) {
            paused = false;
            if (!router.sessionRecording() && !open.any()) {
                open.endFrame();
                suspended = false;
                submitted.expectFrame();
                started = false;
                frameStart = driver.cpuNanos();
            }
        }
    }

    @Override
    public boolean paused() {
        return paused;
    }

    @Override
    public boolean intrusive() {
        return writer.intrusive();
    }

    @Override
    public FrameStatistics statistics() {
        if (Thread.currentThread() != thread) {
            faults.report(FaultReporter.Kind.WRONG_THREAD);
            return DisabledProfiler.INSTANCE.statistics();
        }
        return collector.statistics();
    }

    @Override
    public void close() {
        if (usable()) {
            if (driverCurrent()) {
                release();
            } else {
                // The context frees the GPU objects when it closes.
                stop();
            }
        }
    }

    /** Returns whether it was closed, by itself or with its context. */
    public boolean closed() {
        return closed;
    }

    /** Ends what a frame that had to be abandoned left counting. The native context is current. */
    public void tidy() {
        writer.tidy();
    }

    @Override
    public boolean sampling() {
        return (open.any() && !suspended) || writer.untidy();
    }

    @Override
    public void release() {
        stop();
        if (driver.current()) {
            groups.settle();
        }
        writer.tidy();
        ring.release();
        router.released(this);
    }

    private void stop() {
        closed = true;
        submitted.expectNothing();
        writer.abandon();
        open.unwind();
        collector.stop();
        router.profilerClosed(this);
    }

    private void startFrame(boolean nowCurrent) {
        started = true;
        current = nowCurrent;
        if (current) {
            groups.settle();
            writer.tidy();
            if (!suspended) {
                writer.start(frameStart);
            }
        }
    }

    private void closeSample(PathNode node) {
        if (usable()) {
            joinInsideSample();
            open.end(node);
            settleGroups();
        }
    }

    /** A stray end can come before the frame has started, and the logs must then wait for it. */
    private void joinInsideSample() {
        if (started) {
            submitted.join();
        }
    }

    private void closeSurplus() {
        if (usable()) {
            open.endSurplus();
        }
    }

    private void settleGroups() {
        if (debugGroups && current) {
            groups.settle();
        }
    }

    private boolean usable() {
        if (Thread.currentThread() != thread) {
            faults.report(FaultReporter.Kind.WRONG_THREAD);
            return false;
        }
        return !closed;
    }

    private boolean driverCurrent() {
        return faults.checkCurrent(driver);
    }
}
