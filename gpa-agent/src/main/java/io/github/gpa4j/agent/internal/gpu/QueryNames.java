package io.github.gpa4j.agent.internal.gpu;

import java.util.BitSet;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL15C;
import org.lwjgl.opengl.GLCapabilities;

/**
 * The query names of one context that are certainly not the agent's. In the compatibility profile a game may use any
 * name without asking GL for it, and so could hit one that GL has given to the agent.
 */
public final class QueryNames {
    private static final int SET_ASIDE = 4096;

    /** Bounds the set, at 128 KiB. Names beyond it are taken to be the game's. */
    private static final int MAX_NAME = 1 << 20;

    private final BitSet games = new BitSet();

    /** Takes the next names from desktop GL and leaves them unused, so that the agent's own come after them. */
    public void setAsideForGame() {
        GLCapabilities gl = GL.getCapabilities();
        if (gl.OpenGL15 && (gl.GL_ARB_compatibility || !gl.OpenGL31)) {
            int[] names = new int[SET_ASIDE];
            GL15C.glGenQueries(names);
            for (int name : names) {
                claim(name);
            }
        }
    }

    /** Notes that the game has a name, and returns whether the agent may have had it until now. */
    public boolean claim(int name) {
        boolean news = name > 0 && name < MAX_NAME && !games.get(name);
        if (news) {
            games.set(name);
        }
        return news;
    }

    /** Notes that the game deletes a name, and returns whether it was the game's. */
    public boolean release(int name) {
        if (name <= 0 || name >= MAX_NAME) {
            return true;
        }
        boolean had = games.get(name);
        games.clear(name);
        return had;
    }
}
