package io.github.gpa4j.agent.internal.state;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a draw makes of its vertices. GL's types are in the order of their values, and so are Vulkan's. */
public enum Primitive {
    GL_POINTS(1, 1),
    GL_LINES(2, 2),
    GL_LINE_LOOP(2, 1),
    GL_LINE_STRIP(2, 1),
    GL_TRIANGLES(3, 3),
    GL_TRIANGLE_STRIP(3, 1),
    GL_TRIANGLE_FAN(3, 1),
    GL_QUADS(4, 4),
    GL_QUAD_STRIP(4, 2),
    GL_POLYGON(3, Integer.MAX_VALUE),
    GL_LINES_ADJACENCY(4, 4),
    GL_LINE_STRIP_ADJACENCY(4, 1),
    GL_TRIANGLES_ADJACENCY(6, 6),
    GL_TRIANGLE_STRIP_ADJACENCY(6, 2),
    GL_PATCHES(1, 1),
    DISPLAY_LIST(1, 1),
    POINT_LIST(1, 1),
    LINE_LIST(2, 2),
    LINE_STRIP(2, 1),
    TRIANGLE_LIST(3, 3),
    TRIANGLE_STRIP(3, 1),
    TRIANGLE_FAN(3, 1),
    LINE_LIST_WITH_ADJACENCY(4, 4),
    LINE_STRIP_WITH_ADJACENCY(4, 1),
    TRIANGLE_LIST_WITH_ADJACENCY(6, 6),
    TRIANGLE_STRIP_WITH_ADJACENCY(6, 2),
    PATCH_LIST(1, 1),
    MESH_TASKS(1, 1),
    OTHER(1, 1);

    private static final Primitive[] ALL = values();

    private final int first;
    private final int further;

    /** Takes the vertices that the first primitive needs, and those that each further one does. */
    Primitive(int first, int further) {
        this.first = first;
        this.further = further;
    }

    /** Returns the type with this GL value, or null if GL would reject the value. */
    public static @Nullable Primitive of(int mode) {
        return mode >= 0 && mode <= GL_PATCHES.ordinal() ? ALL[mode] : null;
    }

    /** Returns the type with this {@code VkPrimitiveTopology}. */
    public static Primitive ofTopology(int topology) {
        int first = POINT_LIST.ordinal();
        return topology >= 0 && topology <= PATCH_LIST.ordinal() - first ? ALL[first + topology] : OTHER;
    }

    /** Returns how many primitives so many vertices make. Vertices left over make none. */
    public long madeOf(long vertices, int patchVertices) {
        if (vertices < first) {
            return 0;
        }
        return switch (this) {
            case GL_LINE_LOOP -> vertices;
            case GL_PATCHES, PATCH_LIST -> vertices / patchVertices;
            default -> 1 + (vertices - first) / further;
        };
    }

    /** Returns whether this is a strip, fan, loop or polygon, which is what primitive restart is for. */
    public boolean isConnected() {
        return first != further;
    }

    String label() {
        return name().startsWith("GL_")
                ? name()
                : name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
