package io.github.gpa4j.examples.engines;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.graphics.profiling.GLProfiler;
import com.badlogic.gdx.utils.ScreenUtils;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A libGDX game with the classic mistake: its sprites alternate between two textures, so each is a draw of its own. The
 * agent shows that with no change to the game.
 *
 * <p>The arguments are the number of frames, and {@code --gl-profiler} to switch on libGDX's own profiler.
 */
public class LibGdxGame extends ApplicationAdapter {
    /** The sprites in a frame. */
    public static final int SPRITES = 200;

    /** The lines of the map, which take one draw. */
    public static final int MAP_LINES = 10;

    private static final int SIDE = 128;

    private final int frames;
    private final boolean withGlProfiler;
    private int frame;
    private @Nullable GLProfiler glProfiler;
    private ShapeRenderer lines;
    private SpriteBatch batch;
    private FrameBuffer map;
    private Texture[] textures;

    @SuppressWarnings("NullAway.Init") // libGDX calls create() first.
    protected LibGdxGame(String[] args) {
        frames = args.length == 0 ? 600 : Integer.parseInt(args[0]);
        withGlProfiler = List.of(args).contains("--gl-profiler");
    }

    public static void main(String[] args) {
        new LibGdxGame(args).play();
    }

    protected final void play() {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setWindowedMode(SIDE, SIDE);
        window.useVsync(false);
        window.setForegroundFPS(0);
        window.disableAudio(true);
        var unused = new Lwjgl3Application(this, window);
    }

    @Override
    public void create() {
        if (withGlProfiler) {
            glProfiler = new GLProfiler(Gdx.graphics);
            glProfiler.enable();
        }
        lines = new ShapeRenderer();
        batch = new SpriteBatch();
        map = new FrameBuffer(Pixmap.Format.RGBA8888, SIDE, SIDE, false);
        textures = new Texture[] {plain(Color.GOLD), plain(Color.TEAL)};
    }

    @Override
    public void render() {
        if (frame == frames) {
            // libGDX may render again between exit() and the end.
            return;
        }
        drawFrame();
        if (++frame == frames) {
            Gdx.app.exit();
        }
    }

    void drawFrame() {
        drawMap();
        drawSprites();
    }

    final void drawMap() {
        map.begin();
        ScreenUtils.clear(Color.CLEAR);
        lines.begin(ShapeRenderer.ShapeType.Line);
        for (int i = 0; i < MAP_LINES; i++) {
            lines.line(0, 10 * i, SIDE, 10 * i);
        }
        lines.end();
        map.end();
    }

    final void drawSprites() {
        ScreenUtils.clear(Color.BLACK);
        batch.begin();
        for (int i = 0; i < SPRITES; i++) {
            batch.draw(textures[i % 2], 6 * (i % 20), 6 * Math.floorDiv(i, 20));
        }
        batch.end();
    }

    @Override
    public void dispose() {
        List.of(lines, batch, map, textures[0], textures[1]).forEach(resource -> resource.dispose());
        if (glProfiler != null) {
            System.out.printf(
                    Locale.ROOT,
                    "GLProfiler: %d draws, %.0f vertices, %d texture bindings, %d shader switches%n",
                    glProfiler.getDrawCalls(),
                    glProfiler.getVertexCount().total,
                    glProfiler.getTextureBindings(),
                    glProfiler.getShaderSwitches());
        }
    }

    private static Texture plain(Color colour) {
        Pixmap pixels = new Pixmap(4, 4, Pixmap.Format.RGBA8888);
        pixels.setColor(colour);
        pixels.fill();
        Texture texture = new Texture(pixels);
        pixels.dispose();
        return texture;
    }
}
