package io.github.gpa4j.examples.engines;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.material.Material;
import com.jme3.post.FilterPostProcessor;
import com.jme3.post.filters.FXAAFilter;
import com.jme3.post.filters.FogFilter;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Geometry;
import com.jme3.scene.shape.Box;
import com.jme3.system.AppSettings;
import java.util.List;

/**
 * A jMonkeyEngine game of boxes, each a draw of 12 triangles.
 *
 * <p>The arguments are the number of frames, and {@code --debug-groups} to have the engine name its render queues and
 * geometries with {@code KHR_debug} groups, which the agent then takes as samples. With {@code --filters}, fog and
 * anti-aliasing follow, each a draw of 2 triangles.
 */
public class JmeGame extends SimpleApplication {
    /** The boxes in the opaque queue. */
    public static final int CRATES = 20;

    /** The boxes in the transparent queue. */
    public static final int PANES = 5;

    private final boolean filtered;
    private int framesLeft;

    JmeGame(String[] args) {
        // No statistics overlay and no fly camera, so that every draw is one of the boxes.
        super(new AppState[0]);
        framesLeft = args.length == 0 ? 600 : Integer.parseInt(args[0]);
        filtered = List.of(args).contains("--filters");
        settings = new AppSettings(true);
        settings.setResolution(320, 240);
        settings.setVSync(false);
        settings.setAudioRenderer(null);
        settings.setGraphicsDebug(List.of(args).contains("--debug-groups"));
        showSettings = false;
    }

    public static void main(String[] args) {
        new JmeGame(args).start();
    }

    @Override
    public void simpleInitApp() {
        Material plain = new Material(assetManager, "Common/MatDefs/Misc/Unshaded.j3md");
        Box mesh = new Box(0.3f, 0.3f, 0.3f);
        for (int i = 0; i < CRATES + PANES; i++) {
            Geometry box = new Geometry(i < CRATES ? "crate" : "pane", mesh);
            box.setMaterial(plain);
            box.setQueueBucket(i < CRATES ? Bucket.Opaque : Bucket.Transparent);
            box.setLocalTranslation(i % 5 - 2, Math.floorDiv(i, 5) - 2, 0);
            rootNode.attachChild(box);
        }
        if (filtered) {
            FilterPostProcessor filters = new FilterPostProcessor(assetManager);
            filters.addFilter(new FogFilter());
            filters.addFilter(new FXAAFilter());
            viewPort.addProcessor(filters);
        }
    }

    @Override
    public void simpleUpdate(float seconds) {
        if (--framesLeft == 0) {
            stop();
        }
    }
}
