package io.github.gpa4j.examples.engines;

import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sample;
import io.github.gpa4j.gl.GlBackend;
import java.time.Duration;

/** {@link LibGdxGame} with the frame profiler called from code. It takes the same arguments. */
public final class LibGdxProfiled extends LibGdxGame {
    private GpaContext gpa;
    private FrameProfiler profiler = FrameProfiler.disabled();

    @SuppressWarnings("NullAway.Init") // libGDX calls create() first.
    private LibGdxProfiled(String[] args) {
        super(args);
    }

    public static void main(String[] args) {
        new LibGdxProfiled(args).play();
    }

    @Override
    public void create() {
        super.create();
        gpa = GpaContext.openOrDisabled(GlBackend::current);
        profiler = gpa.profileFrames(gpa.enableAvailable("GPUTime", "PrimitivesSubmitted", "TexUnitBusy"));
    }

    @Override
    void drawFrame() {
        try (Sample map = profiler.beginSample("map")) {
            drawMap();
        }
        try (Sample sprites = profiler.beginSample("sprites")) {
            drawSprites();
        }
        // libGDX swaps after render() and tells nobody, so the frame ends here and the swap falls in the next.
        profiler.endFrame();
        profiler.poll(frame -> {});
    }

    @Override
    public void dispose() {
        profiler.await(Duration.ofSeconds(10), frame -> {});
        ClosingSummary.print(profiler.statistics());
        gpa.close();
        super.dispose();
    }
}
