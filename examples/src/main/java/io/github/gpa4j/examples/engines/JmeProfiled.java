package io.github.gpa4j.examples.engines;

import com.jme3.profile.AppProfiler;
import com.jme3.profile.AppStep;
import com.jme3.profile.SpStep;
import com.jme3.profile.VpStep;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import io.github.gpa4j.FrameProfiler;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.gl.GlBackend;
import java.time.Duration;

/** {@link JmeGame} with a sample for each render queue and post filter, from the engine's profiling callbacks. */
public final class JmeProfiled extends JmeGame implements AppProfiler {
    private GpaContext gpa;
    private FrameProfiler profiler = FrameProfiler.disabled();
    private String step = "";

    @SuppressWarnings("NullAway.Init") // The engine calls simpleInitApp() first.
    private JmeProfiled(String[] args) {
        super(args);
    }

    public static void main(String[] args) {
        new JmeProfiled(args).start();
    }

    @Override
    public void simpleInitApp() {
        super.simpleInitApp();
        gpa = GpaContext.openOrDisabled(GlBackend::current);
        profiler = gpa.profileFrames(gpa.enableAvailable("GPUTime", "PrimitivesSubmitted", "TexUnitBusy"));
        setAppProfiler(this);
    }

    @Override
    public void vpStep(VpStep kind, ViewPort viewPort, Bucket queue) {
        begin(kind == VpStep.RenderBucket ? queue.name() : "");
    }

    /** The details name a scene processor, such as the one for shadows, and then the filter that it runs, if any. */
    @Override
    public void spStep(SpStep kind, String... details) {
        begin(details[Math.min(1, details.length - 1)]);
    }

    /** The engine announces where each step begins, so one step's begin is the end of the one before. */
    private void begin(String next) {
        if (next.equals(step)) {
            return;
        }
        if (!step.isEmpty()) {
            profiler.endSample();
        }
        step = next;
        if (!step.isEmpty()) {
            profiler.beginSample(step);
        }
    }

    @Override
    public void appStep(AppStep kind) {
        if (kind == AppStep.EndFrame) {
            begin("");
            profiler.endFrame();
            profiler.poll(frame -> {});
        }
    }

    @Override
    public void appSubStep(String... details) {}

    @Override
    public void destroy() {
        profiler.await(Duration.ofSeconds(10), frame -> {});
        ClosingSummary.print(profiler.statistics());
        gpa.close();
        super.destroy();
    }
}
