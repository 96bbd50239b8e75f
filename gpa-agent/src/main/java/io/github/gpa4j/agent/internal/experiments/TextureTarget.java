package io.github.gpa4j.agent.internal.experiments;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.opengl.GL12C;
import org.lwjgl.opengl.GL13C;
import org.lwjgl.opengl.GL14C;
import org.lwjgl.opengl.GL15C;
import org.lwjgl.opengl.GL20C;
import org.lwjgl.opengl.GL21C;
import org.lwjgl.opengl.GL30C;
import org.lwjgl.system.MemoryStack;

/**
 * The kinds of texture that a tiny one can stand in for. Shadow, integer, buffer and multisample samplers are not among
 * them, since they read data that steers a shader. Each method acts on the active texture unit.
 */
enum TextureTarget {
    FLAT(GL20C.GL_SAMPLER_2D, GL11C.GL_TEXTURE_2D, GL11C.GL_TEXTURE_BINDING_2D),
    VOLUME(GL20C.GL_SAMPLER_3D, GL12C.GL_TEXTURE_3D, GL12C.GL_TEXTURE_BINDING_3D),
    CUBE(GL20C.GL_SAMPLER_CUBE, GL13C.GL_TEXTURE_CUBE_MAP, GL13C.GL_TEXTURE_BINDING_CUBE_MAP),
    ARRAY(GL30C.GL_SAMPLER_2D_ARRAY, GL30C.GL_TEXTURE_2D_ARRAY, GL30C.GL_TEXTURE_BINDING_2D_ARRAY);

    private static final int CUBE_FACES = 6;
    private static final int[] SKIPS = {
        GL11C.GL_UNPACK_SKIP_PIXELS, GL11C.GL_UNPACK_SKIP_ROWS, GL12C.GL_UNPACK_SKIP_IMAGES
    };

    private final int samplerType;
    private final int target;
    private final int binding;

    TextureTarget(int samplerType, int target, int binding) {
        this.samplerType = samplerType;
        this.target = target;
        this.binding = binding;
    }

    static Optional<TextureTarget> sampledBy(int uniformType) {
        return Arrays.stream(values())
                .filter(kind -> kind.samplerType == uniformType)
                .findFirst();
    }

    int bound() {
        return GL11C.glGetInteger(binding);
    }

    @SuppressWarnings("UnsafeFinalization") // The target is a GL constant, and no handle that could be freed.
    void bind(int texture) {
        GL11C.glBindTexture(target, texture);
    }

    /** Returns the texels in the first level of the bound texture. */
    long texels() {
        return (long) level(GL11C.GL_TEXTURE_WIDTH) * level(GL11C.GL_TEXTURE_HEIGHT) * level(GL12C.GL_TEXTURE_DEPTH);
    }

    boolean holdsDepth() {
        return level(GL14C.GL_TEXTURE_DEPTH_SIZE) > 0;
    }

    /** Makes the bound texture one opaque grey texel, which is a whole mipmap chain and so suits every filter. */
    void fillWithOneTexel() {
        // The game's unpack state would make GL read from somewhere else than our four bytes.
        int buffer = GL.getCapabilities().OpenGL21 ? GL11C.glGetInteger(GL21C.GL_PIXEL_UNPACK_BUFFER_BINDING) : 0;
        int[] skips = Arrays.stream(SKIPS).map(GL11C::glGetInteger).toArray();
        if (buffer != 0) {
            GL15C.glBindBuffer(GL21C.GL_PIXEL_UNPACK_BUFFER, 0);
        }
        setSkips(new int[SKIPS.length]);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            upload(stack.bytes((byte) 128, (byte) 128, (byte) 128, (byte) 255));
        }
        setSkips(skips);
        if (buffer != 0) {
            GL15C.glBindBuffer(GL21C.GL_PIXEL_UNPACK_BUFFER, buffer);
        }
    }

    private static void setSkips(int[] skips) {
        for (int i = 0; i < SKIPS.length; i++) {
            GL11C.glPixelStorei(SKIPS[i], skips[i]);
        }
    }

    private void upload(ByteBuffer texel) {
        if (this == VOLUME || this == ARRAY) {
            GL12C.glTexImage3D(target, 0, GL11C.GL_RGBA8, 1, 1, 1, 0, GL11C.GL_RGBA, GL11C.GL_UNSIGNED_BYTE, texel);
            return;
        }
        for (int face = 0; face < (this == CUBE ? CUBE_FACES : 1); face++) {
            GL11C.glTexImage2D(
                    firstImage() + face, 0, GL11C.GL_RGBA8, 1, 1, 0, GL11C.GL_RGBA, GL11C.GL_UNSIGNED_BYTE, texel);
        }
    }

    private int level(int parameter) {
        return GL11C.glGetTexLevelParameteri(firstImage(), 0, parameter);
    }

    private int firstImage() {
        return this == CUBE ? GL13C.GL_TEXTURE_CUBE_MAP_POSITIVE_X : target;
    }
}
