package io.github.gpa4j.agent.internal.memory;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL46;

/** A target that an object is bound to, with the query that says which object that is. */
public enum BindingPoint {
    ARRAY(ObjectKind.BUFFER, GL46.GL_ARRAY_BUFFER, GL46.GL_ARRAY_BUFFER_BINDING),
    ELEMENTS(ObjectKind.BUFFER, GL46.GL_ELEMENT_ARRAY_BUFFER, GL46.GL_ELEMENT_ARRAY_BUFFER_BINDING),
    PACK(ObjectKind.BUFFER, GL46.GL_PIXEL_PACK_BUFFER, GL46.GL_PIXEL_PACK_BUFFER_BINDING),
    UNPACK(ObjectKind.BUFFER, GL46.GL_PIXEL_UNPACK_BUFFER, GL46.GL_PIXEL_UNPACK_BUFFER_BINDING),
    UNIFORM(ObjectKind.BUFFER, GL46.GL_UNIFORM_BUFFER, GL46.GL_UNIFORM_BUFFER_BINDING),
    TEXELS(ObjectKind.BUFFER, GL46.GL_TEXTURE_BUFFER, GL46.GL_TEXTURE_BUFFER),
    FEEDBACK(ObjectKind.BUFFER, GL46.GL_TRANSFORM_FEEDBACK_BUFFER, GL46.GL_TRANSFORM_FEEDBACK_BUFFER_BINDING),
    COPY_READ(ObjectKind.BUFFER, GL46.GL_COPY_READ_BUFFER, GL46.GL_COPY_READ_BUFFER),
    COPY_WRITE(ObjectKind.BUFFER, GL46.GL_COPY_WRITE_BUFFER, GL46.GL_COPY_WRITE_BUFFER),
    DRAW(ObjectKind.BUFFER, GL46.GL_DRAW_INDIRECT_BUFFER, GL46.GL_DRAW_INDIRECT_BUFFER_BINDING),
    DISPATCH(ObjectKind.BUFFER, GL46.GL_DISPATCH_INDIRECT_BUFFER, GL46.GL_DISPATCH_INDIRECT_BUFFER_BINDING),
    STORAGE(ObjectKind.BUFFER, GL46.GL_SHADER_STORAGE_BUFFER, GL46.GL_SHADER_STORAGE_BUFFER_BINDING),
    ATOMIC(ObjectKind.BUFFER, GL46.GL_ATOMIC_COUNTER_BUFFER, GL46.GL_ATOMIC_COUNTER_BUFFER_BINDING),
    QUERY(ObjectKind.BUFFER, GL46.GL_QUERY_BUFFER, GL46.GL_QUERY_BUFFER_BINDING),
    PARAMETER(ObjectKind.BUFFER, GL46.GL_PARAMETER_BUFFER, GL46.GL_PARAMETER_BUFFER_BINDING),
    TEXTURE_1D(ObjectKind.TEXTURE, GL46.GL_TEXTURE_1D, GL46.GL_TEXTURE_BINDING_1D),
    TEXTURE_2D(ObjectKind.TEXTURE, GL46.GL_TEXTURE_2D, GL46.GL_TEXTURE_BINDING_2D),
    TEXTURE_3D(ObjectKind.TEXTURE, GL46.GL_TEXTURE_3D, GL46.GL_TEXTURE_BINDING_3D),
    RECTANGLE(ObjectKind.TEXTURE, GL46.GL_TEXTURE_RECTANGLE, GL46.GL_TEXTURE_BINDING_RECTANGLE),
    ARRAY_1D(ObjectKind.TEXTURE, GL46.GL_TEXTURE_1D_ARRAY, GL46.GL_TEXTURE_BINDING_1D_ARRAY),
    ARRAY_2D(ObjectKind.TEXTURE, GL46.GL_TEXTURE_2D_ARRAY, GL46.GL_TEXTURE_BINDING_2D_ARRAY),
    CUBE(ObjectKind.TEXTURE, GL46.GL_TEXTURE_CUBE_MAP, GL46.GL_TEXTURE_BINDING_CUBE_MAP),
    CUBE_ARRAY(ObjectKind.TEXTURE, GL46.GL_TEXTURE_CUBE_MAP_ARRAY, GL46.GL_TEXTURE_BINDING_CUBE_MAP_ARRAY),
    MULTISAMPLE(ObjectKind.TEXTURE, GL46.GL_TEXTURE_2D_MULTISAMPLE, GL46.GL_TEXTURE_BINDING_2D_MULTISAMPLE),
    MULTISAMPLE_ARRAY(
            ObjectKind.TEXTURE, GL46.GL_TEXTURE_2D_MULTISAMPLE_ARRAY, GL46.GL_TEXTURE_BINDING_2D_MULTISAMPLE_ARRAY),
    RENDERBUFFER(ObjectKind.RENDERBUFFER, GL46.GL_RENDERBUFFER, GL46.GL_RENDERBUFFER_BINDING);

    static final int CUBE_FACES = 6;

    /** Indexed by target, because every bind call looks one up. */
    private static final @Nullable BindingPoint[] BY_TARGET = new BindingPoint[ATOMIC.target + 1];

    static {
        for (BindingPoint point : values()) {
            BY_TARGET[point.target] = point;
        }
        int firstFace = GL46.GL_TEXTURE_CUBE_MAP_POSITIVE_X;
        Arrays.fill(BY_TARGET, firstFace, firstFace + CUBE_FACES, CUBE);
    }

    private final ObjectKind kind;
    private final int target;
    private final int query;

    BindingPoint(ObjectKind kind, int target, int query) {
        this.kind = kind;
        this.target = target;
        this.query = query;
    }

    /** Returns the point that a target names, or null for a proxy target and any other that holds no such memory. */
    public static @Nullable BindingPoint of(ObjectKind kind, int target) {
        BindingPoint point = target >= 0 && target < BY_TARGET.length ? BY_TARGET[target] : null;
        return point != null && point.kind == kind ? point : null;
    }

    /** Returns which face of a cube map a target names; 0 for any other target. */
    public static int face(int target) {
        int face = target - GL46.GL_TEXTURE_CUBE_MAP_POSITIVE_X;
        return face >= 0 && face < CUBE_FACES ? face : 0;
    }

    public int query() {
        return query;
    }
}
