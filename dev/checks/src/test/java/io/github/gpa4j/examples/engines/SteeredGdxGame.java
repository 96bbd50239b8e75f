package io.github.gpa4j.examples.engines;

import com.badlogic.gdx.Gdx;
import java.io.File;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The libGDX example at a gentle pace. A file named "spike" in its folder makes one slow frame, and "quit" ends it. */
public final class SteeredGdxGame extends LibGdxGame {
    /** Far more than a busy machine adds to a frame. */
    public static final long SPIKE_MILLIS = 2000;

    private final File folder;

    private SteeredGdxGame(File folder) {
        super(new String[] {"" + Integer.MAX_VALUE});
        this.folder = folder;
    }

    public static void main(String[] args) {
        new SteeredGdxGame(new File(args[0])).play();
    }

    @Override
    void drawFrame() {
        super.drawFrame();
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(new File(folder, "spike").delete() ? SPIKE_MILLIS : 10));
        if (new File(folder, "quit").exists() || !folder.exists()) {
            Gdx.app.exit();
        }
    }
}
