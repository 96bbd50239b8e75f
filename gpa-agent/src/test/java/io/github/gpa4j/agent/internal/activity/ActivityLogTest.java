package io.github.gpa4j.agent.internal.activity;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import io.github.gpa4j.report.internal.shared.activity.Activity;
import io.github.gpa4j.report.internal.shared.activity.ActivityKind;
import io.github.gpa4j.report.internal.shared.activity.FrameActivity;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import io.github.gpa4j.report.internal.shared.places.Place;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ActivityLogTest {
    private static final long MS = 1_000_000;

    private final ActivityLog log = new ActivityLog();
    private final TimedFunction upload = log.function(ActivityKind.UPLOAD, "upload");
    private final Set<Throwable> stacks = new HashSet<>();
    private long index;

    @BeforeEach
    void becomeTheRenderThread() {
        play(1, 0, 0);
    }

    private void play(int frames, long callNanos, long bytes) {
        for (int i = 0; i < frames; i++) {
            log.called(upload, callNanos, bytes);
            log.endFrame(index++, 5 * MS, callNanos, 1, true);
        }
    }

    private List<FrameActivity> drain() {
        List<FrameActivity> frames = new ArrayList<>();
        log.drain(
                Long.MAX_VALUE,
                slot -> frames.add(slot.read(List.of(), stack -> {
                    stacks.add(stack);
                    return Place.UNKNOWN;
                })));
        return frames;
    }

    @Test
    void aSteadyStallIsTimedInEveryFrameButSeldomTakesAStack() {
        play(100, 2 * MS, 64);
        drain();
        stacks.clear();

        play(100, 2 * MS, 64);

        assertThat(drain())
                .hasSize(100)
                .flatExtracting(FrameActivity::activities)
                .containsOnly(new Activity(ActivityKind.UPLOAD, "upload", Place.UNKNOWN, 1, 2 * MS, 64, true));
        // One in each 50 ms, and the one that was taken before.
        assertThat(stacks).hasSizeBetween(4, 5);
    }

    @Test
    void anUnusualCallGetsItsOwnStack() {
        play(100, 2 * MS, 64);
        drain();
        int before = stacks.size();

        play(1, 8 * MS, 1 << 20);

        assertThat(drain().get(0).activities()).singleElement().returns(false, Activity::routine);
        assertThat(stacks).hasSize(before + 1);
    }

    @Test
    void quickFramesAreNotRecordedAndAllocateNothing() {
        log.watch(CollectorClock.ofThisJvm());
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        play(1000, 1000, 64);
        long before = threads.getCurrentThreadAllocatedBytes();

        play(10_000, 1000, 64);

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(10_000);
        assertThat(drain())
                .flatExtracting(FrameActivity::activities)
                .noneMatch(activity -> activity.kind() == ActivityKind.UPLOAD);
    }

    @Test
    void aFullRingDropsAndCountsNewFrames() {
        play(HeapBudget.ACTIVITY_FRAMES + 3, MS, 0);

        assertThat(drain()).hasSize(HeapBudget.ACTIVITY_FRAMES);
        assertThat(log.lostFrames()).isEqualTo(3);
    }

    @Test
    void aLoaderThreadsCallsAreNotTheFrames() throws InterruptedException {
        Thread loader = new Thread(() -> log.called(upload, 50 * MS, 1 << 20));
        loader.start();
        loader.join();

        play(1, 0, 0);

        assertThat(drain()).isEmpty();
    }
}
