package io.github.gpa4j.agent.internal.memory;

import org.jspecify.annotations.Nullable;

/**
 * What a context has bound, as far as that is plain from its bind calls. Asking GL instead would wait for a threaded
 * driver, and games fill buffers in every frame.
 */
public final class Bindings {
    private static final BindingPoint[] POINTS = BindingPoint.values();
    private static final int TEXTURES = bit(BindingPoint.RENDERBUFFER) - bit(BindingPoint.TEXTURE_1D);

    private final int[] names = new int[POINTS.length];

    /** A bit for each point, so that forgetting many is one store. */
    private int known;

    public boolean knows(BindingPoint point) {
        return (known & bit(point)) != 0;
    }

    public int get(BindingPoint point) {
        return names[point.ordinal()];
    }

    public void set(@Nullable BindingPoint point, int name) {
        if (point != null) {
            names[point.ordinal()] = name;
            known |= bit(point);
        }
    }

    public void forgetTextures() {
        known &= ~TEXTURES;
    }

    public void forgetAll() {
        known = 0;
    }

    private static int bit(BindingPoint point) {
        return 1 << point.ordinal();
    }
}
