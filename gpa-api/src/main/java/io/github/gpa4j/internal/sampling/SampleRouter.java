package io.github.gpa4j.internal.sampling;

import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.Pass;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Sampler;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Knows which of a context's sessions and profiler is recording, and forwards samples to it. */
public final class SampleRouter implements Sampler {
    private final Set<SampleTarget> unreleased = new LinkedHashSet<>();
    private @Nullable SampleTarget session;
    private @Nullable SampleTarget profiler;
    private Sampler outsidePasses = FrameProfiler.disabled();
    private Sampler target = FrameProfiler.disabled();

    @Override
    public Sample beginSample(String name) {
        return target.beginSample(name);
    }

    @Override
    public void endSample() {
        target.endSample();
    }

    /** Returns whether a session has begun and not yet ended. */
    public boolean sessionRecording() {
        return session != null;
    }

    /** Returns whether any sample is open. */
    public boolean sampling() {
        return (session != null && session.sampling()) || (profiler != null && profiler.sampling());
    }

    /** Notes a new session. */
    public void sessionBegan(SampleTarget begun) {
        session = begun;
        unreleased.add(begun);
    }

    /** Notes that a session records no more, though it may hold results. */
    public void sessionEnded(SampleTarget ended) {
        if (ended.equals(session)) {
            session = null;
            passEnded();
        }
    }

    /** Sends samples to a session's open pass. */
    public void passBegan(Sampler pass) {
        target = pass;
    }

    /** Sends samples to the profiler again, or nowhere. */
    public void passEnded() {
        target = outsidePasses;
    }

    /** Notes a new profiler. No session is recording. */
    public void profilerOpened(SampleTarget opened, Sampler sampler) {
        profiler = opened;
        unreleased.add(opened);
        outsidePasses = sampler;
        target = sampler;
    }

    /** Notes that the profiler takes no more samples. */
    public void profilerClosed(SampleTarget closed) {
        if (closed.equals(profiler)) {
            profiler = null;
            outsidePasses = FrameProfiler.disabled();
            target = target instanceof Pass ? target : outsidePasses;
        }
    }

    /** Notes that a recorder holds no GPU object any more. */
    public void released(SampleTarget recorder) {
        unreleased.remove(recorder);
    }

    /** Releases whatever was left open. */
    public void releaseAll() {
        for (SampleTarget recorder : new ArrayList<>(unreleased)) {
            recorder.release();
        }
    }
}
