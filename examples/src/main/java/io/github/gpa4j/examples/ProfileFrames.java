package io.github.gpa4j.examples;

import io.github.gpa4j.Frame;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Unit;
import io.github.gpa4j.gl.GlBackend;
import io.github.gpa4j.gl.HeadlessContext;
import java.time.Duration;

/** Lesson: leave a frame profiler on in a running game. It never waits, so each result comes some frames later. */
public final class ProfileFrames {
    private static final int FRAMES = 60;

    private ProfileFrames() {}

    /** Renders a second's worth of frames and prints their statistics. */
    public static void main(String[] args) {
        // In a shipped game, openOrDisabled turns any failure into a log line and a profiler that does nothing.
        try (HeadlessContext gl = HeadlessContext.create();
                GpaContext gpa = GpaContext.openOrDisabled(GlBackend::current);
                FrameProfiler profiler = gpa.profileFrames(gpa.enableAvailable("GPUTime", "VerticesSubmitted"))) {
            TinyRenderer renderer = new TinyRenderer();
            for (int i = 0; i < FRAMES; i++) {
                try (Sample shadows = profiler.beginSample("shadows")) {
                    renderer.drawShadows();
                }
                try (Sample world = profiler.beginSample("world")) {
                    renderer.drawWorld();
                }
                renderer.swapBuffers();
                profiler.endFrame();
                profiler.poll(ProfileFrames::show);
            }

            // Only at exit is it right to wait, for the frames that are still in flight.
            profiler.await(Duration.ofSeconds(10), ProfileFrames::show);
            System.out.println(profiler.statistics());
            System.out.println("Dropped frames: " + profiler.droppedFrames());
        }
    }

    /** The frame is a reused view: read numbers from it here, or keep {@code frame.snapshot()}. */
    private static void show(Frame frame) {
        if (frame.index() % 20 == 19) {
            double nanos = frame.value(frame.sampleIndex("world"), frame.counterIndex("GPUTime"));
            System.out.println("Frame " + frame.index() + ": the world took " + Unit.NANOSECONDS.format(nanos));
        }
    }
}
