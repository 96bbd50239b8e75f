package io.github.gpa4j.testkit.statemachine;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.Sample;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** What a frame profiler should deliver. It follows one real profiler. */
final class ProfilerModel {
    static final int RING = 4;

    final FrameProfiler profiler;
    final List<Sample> handles = new ArrayList<>();
    boolean paused;

    private final Subject subject;
    private final Deque<String> open = new ArrayDeque<>();
    private final Map<Long, Map<String, Double>> expected = new HashMap<>();
    private final Set<Long> clean = new HashSet<>();
    private Map<String, Double> vertices = new HashMap<>();
    private final Set<Long> unbalanced = new HashSet<>();
    private boolean disturbed;
    private boolean suspended;
    private long measured;
    private long ended;
    private long lastDelivered = -1;
    private long delivered;

    ProfilerModel(FrameProfiler profiler, Subject subject) {
        this.subject = subject;
        this.profiler = profiler;
    }

    void begin(String name) {
        Sample handle = profiler.beginSample(name);
        open.push(open.isEmpty() ? name : open.peek() + "/" + name);
        vertices.putIfAbsent(open.peek(), 0.0);
        handles.add(handle);
    }

    void endInnermost() {
        profiler.endSample();
        disturbed |= open.poll() == null;
    }

    /** Closes a handle of any age, which ends that path and all inside it if it is open. */
    void closeHandle(int which) {
        Sample handle = handles.get(which % handles.size());
        handle.close();
        disturbed |= !handle.toString().equals(open.peek());
        while (open.contains(handle.toString())) {
            open.pop();
        }
    }

    boolean inSample() {
        return !open.isEmpty();
    }

    void drew(double amount) {
        open.forEach(path -> vertices.merge(path, amount, Double::sum));
    }

    void pause() {
        profiler.pause();
        paused = true;
        suspended = true;
    }

    void resume(boolean sessionRecording) {
        profiler.resume();
        if (paused && !sessionRecording && open.isEmpty()) {
            vertices = new HashMap<>();
            suspended = false;
        }
        paused = false;
    }

    void endFrame(boolean sessionRecording) {
        profiler.endFrame();
        measured += suspended ? 0 : 1;
        suspended = paused || sessionRecording;
        if (!open.isEmpty()) {
            unbalanced.add(ended);
        }
        if (!disturbed && open.isEmpty()) {
            clean.add(ended);
        }
        expected.put(ended++, vertices);
        vertices = new HashMap<>();
        open.clear();
        disturbed = false;
    }

    /** Whatever went wrong, a frame comes once, in order, and a number in it is the right one. */
    void poll() {
        delivered += profiler.poll(this::check);
        assertThat(inFlight()).isBetween(0L, (long) RING);
    }

    /** Once all results are there, each frame that was not paused has been delivered or counted as dropped. */
    void drain() {
        delivered += profiler.await(subject.finish(), this::check);
        assertThat(inFlight()).isZero();
    }

    private long inFlight() {
        return measured - delivered - profiler.droppedFrames();
    }

    private void check(Frame frame) {
        assertThat(frame.index()).isGreaterThan(lastDelivered);
        lastDelivered = frame.index();
        Map<String, Double> counts = Objects.requireNonNull(expected.get(frame.index()));
        assertThat(frame.sampleCount()).isEqualTo(counts.size());
        assertThat(frame.unbalanced() && clean.contains(frame.index())).isFalse();
        assertThat(!frame.unbalanced() && unbalanced.contains(frame.index())).isFalse();
        counts.forEach((path, amount) -> assertThat(
                        frame.value(frame.sampleIndex(path), frame.counterIndex("VerticesSubmitted")))
                .isIn(amount, subject.resultsLost() ? Double.NaN : amount));
        subject.show(frame);
    }
}
