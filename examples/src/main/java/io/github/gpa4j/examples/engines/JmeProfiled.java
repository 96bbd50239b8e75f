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

/** {@link JmeGame} with a sample for each render queue, taken through the engine's own profiling callbacks. */
public final class JmeProfiled extends JmeGame implements AppProfiler {
    private GpaContext gpa;
    private FrameProfiler profiler = FrameProfiler.disabled();
    private boolean inQueue;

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

    /** The engine announces where each step begins, so one step's begin is the end of the one before. */
    @Override
    public void vpStep(VpStep step, ViewPort viewPort, Bucket queue) {
        if (inQueue) {
            profiler.endSample();
        }
        inQueue = step == VpStep.RenderBucket;
        if (inQueue) {
            profiler.beginSample(queue.name());
        }
    }

    @Override
    public void appStep(AppStep step) {
        if (step == AppStep.EndFrame) {
            profiler.endFrame();
            profiler.poll(frame -> {});
        }
    }

    @Override
    public void appSubStep(String... details) {}

    @Override
    public void spStep(SpStep step, String... details) {}

    @Override
    public void destroy() {
        profiler.await(Duration.ofSeconds(10), frame -> {});
        ClosingSummary.print(profiler.statistics());
        gpa.close();
        super.destroy();
    }
}
