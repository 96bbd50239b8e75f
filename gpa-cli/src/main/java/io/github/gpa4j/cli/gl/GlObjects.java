package io.github.gpa4j.cli.gl;

import static org.lwjgl.opengl.GL11C.GL_DEPTH_COMPONENT;
import static org.lwjgl.opengl.GL11C.GL_FALSE;
import static org.lwjgl.opengl.GL11C.GL_LINEAR;
import static org.lwjgl.opengl.GL11C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL11C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL11C.GL_NEAREST;
import static org.lwjgl.opengl.GL11C.GL_NONE;
import static org.lwjgl.opengl.GL11C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL11C.GL_OUT_OF_MEMORY;
import static org.lwjgl.opengl.GL11C.GL_REPEAT;
import static org.lwjgl.opengl.GL11C.GL_RGBA;
import static org.lwjgl.opengl.GL11C.GL_RGBA8;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL11C.GL_TRUE;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL11C.glBindTexture;
import static org.lwjgl.opengl.GL11C.glDeleteTextures;
import static org.lwjgl.opengl.GL11C.glDrawBuffer;
import static org.lwjgl.opengl.GL11C.glGenTextures;
import static org.lwjgl.opengl.GL11C.glGetError;
import static org.lwjgl.opengl.GL11C.glGetInteger;
import static org.lwjgl.opengl.GL11C.glReadBuffer;
import static org.lwjgl.opengl.GL11C.glTexImage2D;
import static org.lwjgl.opengl.GL11C.glTexParameteri;
import static org.lwjgl.opengl.GL12C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL12C.GL_TEXTURE_3D;
import static org.lwjgl.opengl.GL12C.glTexImage3D;
import static org.lwjgl.opengl.GL13C.GL_TEXTURE_CUBE_MAP;
import static org.lwjgl.opengl.GL13C.GL_TEXTURE_CUBE_MAP_NEGATIVE_Z;
import static org.lwjgl.opengl.GL13C.GL_TEXTURE_CUBE_MAP_POSITIVE_X;
import static org.lwjgl.opengl.GL14C.GL_DEPTH_COMPONENT24;
import static org.lwjgl.opengl.GL15C.glBindBuffer;
import static org.lwjgl.opengl.GL15C.glDeleteBuffers;
import static org.lwjgl.opengl.GL15C.glGenBuffers;
import static org.lwjgl.opengl.GL20C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL20C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL20C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL20C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL20C.glAttachShader;
import static org.lwjgl.opengl.GL20C.glCompileShader;
import static org.lwjgl.opengl.GL20C.glCreateProgram;
import static org.lwjgl.opengl.GL20C.glCreateShader;
import static org.lwjgl.opengl.GL20C.glDeleteProgram;
import static org.lwjgl.opengl.GL20C.glDeleteShader;
import static org.lwjgl.opengl.GL20C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL20C.glGetProgrami;
import static org.lwjgl.opengl.GL20C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL20C.glGetShaderi;
import static org.lwjgl.opengl.GL20C.glLinkProgram;
import static org.lwjgl.opengl.GL20C.glShaderSource;
import static org.lwjgl.opengl.GL20C.glUseProgram;
import static org.lwjgl.opengl.GL30C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL30C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30C.GL_FRAMEBUFFER_COMPLETE;
import static org.lwjgl.opengl.GL30C.GL_RGBA_INTEGER;
import static org.lwjgl.opengl.GL30C.glBindFramebuffer;
import static org.lwjgl.opengl.GL30C.glBindVertexArray;
import static org.lwjgl.opengl.GL30C.glCheckFramebufferStatus;
import static org.lwjgl.opengl.GL30C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL30C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL30C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL30C.glGenFramebuffers;
import static org.lwjgl.opengl.GL30C.glGenVertexArrays;
import static org.lwjgl.opengl.GL30C.glGenerateMipmap;
import static org.lwjgl.opengl.GL41C.GL_PROGRAM_SEPARABLE;
import static org.lwjgl.opengl.GL41C.glProgramParameteri;

import io.github.gpa4j.GpaException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Makes GL objects and deletes them together. Each is left bound. */
public final class GlObjects implements AutoCloseable {
    private final Deque<Runnable> deletions = new ArrayDeque<>();

    /** Throws if GL has an error pending. Never call it while measuring: it can wait for the driver's thread. */
    public static void checkErrors(String activity) {
        int error = glGetError();
        if (error == GL_OUT_OF_MEMORY) {
            throw new GpaException("The GPU ran out of memory while " + activity + ".");
        }
        if (error != GL_NO_ERROR) {
            throw new GpaException("OpenGL error 0x" + Integer.toHexString(error) + " while " + activity + ".");
        }
    }

    /**
     * Compiles one stage.
     *
     * @throws GlslException with the driver's log
     */
    public int shader(int stage, String source) {
        int shader = glCreateShader(stage);
        deletions.push(() -> glDeleteShader(shader));
        glShaderSource(shader, source);
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new GlslException(glGetShaderInfoLog(shader));
        }
        return shader;
    }

    /**
     * Links compiled stages.
     *
     * @throws GlslException with the driver's log
     */
    public int program(int... shaders) {
        int program = link(glCreateProgram(), shaders);
        glUseProgram(program);
        return program;
    }

    /** Compiles and links a vertex and a fragment shader. */
    public int program(String vertex, String fragment) {
        return program(shader(GL_VERTEX_SHADER, vertex), shader(GL_FRAGMENT_SHADER, fragment));
    }

    /**
     * Links one stage alone, so that the driver can be asked for its inputs. The program is not put in use.
     *
     * @throws GlslException with the driver's log
     */
    public int separableProgram(int shader) {
        int program = glCreateProgram();
        glProgramParameteri(program, GL_PROGRAM_SEPARABLE, GL_TRUE);
        return link(program, shader);
    }

    private int link(int program, int... shaders) {
        deletions.push(() -> glDeleteProgram(program));
        for (int shader : shaders) {
            glAttachShader(program, shader);
        }
        glLinkProgram(program);
        if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
            throw new GlslException(glGetProgramInfoLog(program));
        }
        return program;
    }

    /** Makes a vertex array. */
    public int vertexArray() {
        int array = glGenVertexArrays();
        deletions.push(() -> glDeleteVertexArrays(array));
        glBindVertexArray(array);
        return array;
    }

    /** Makes a buffer with no storage. */
    public int buffer(int target) {
        int buffer = glGenBuffers();
        deletions.push(() -> glDeleteBuffers(buffer));
        glBindBuffer(target, buffer);
        return buffer;
    }

    /** Makes a texture that repeats, with mipmaps and trilinear filtering. */
    public int texture(Picture picture) {
        int texture = texture(picture.size(), GL_RGBA8, GL_RGBA, picture.rgba());
        filterTrilinearly(GL_TEXTURE_2D);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
        return texture;
    }

    /** Makes a texture of one level, clamped and filtered linearly, from bytes in the given format or undefined. */
    public int texture(Size size, int internalFormat, int format, @Nullable ByteBuffer bytes) {
        int longest = glGetInteger(GL_MAX_TEXTURE_SIZE);
        if (Math.max(size.width(), size.height()) > longest) {
            throw new IllegalArgumentException(
                    "This GPU cannot hold an image of " + size + ": no side may be longer than " + longest + ".");
        }
        int texture = newTexture(GL_TEXTURE_2D);
        glTexImage2D(GL_TEXTURE_2D, 0, internalFormat, size.width(), size.height(), 0, format, GL_UNSIGNED_BYTE, bytes);
        // A texture of integers is incomplete under any other filter.
        int filter = format == GL_RGBA_INTEGER ? GL_NEAREST : GL_LINEAR;
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        return texture;
    }

    /** Makes a cube map with one square picture on every face, with mipmaps and trilinear filtering. */
    public int cubeMap(Picture picture) {
        int texture = newTexture(GL_TEXTURE_CUBE_MAP);
        int side = picture.size().width();
        for (int face = GL_TEXTURE_CUBE_MAP_POSITIVE_X; face <= GL_TEXTURE_CUBE_MAP_NEGATIVE_Z; face++) {
            glTexImage2D(face, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, picture.rgba());
        }
        filterTrilinearly(GL_TEXTURE_CUBE_MAP);
        return texture;
    }

    /** Makes a 3D texture that repeats, from a picture of its square slices one above another. */
    public int volume(Picture slices) {
        int texture = newTexture(GL_TEXTURE_3D);
        int side = slices.size().width();
        int depth = slices.size().height() / side;
        glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA8, side, side, depth, 0, GL_RGBA, GL_UNSIGNED_BYTE, slices.rgba());
        filterTrilinearly(GL_TEXTURE_3D);
        return texture;
    }

    private int newTexture(int target) {
        int texture = glGenTextures();
        deletions.push(() -> glDeleteTextures(texture));
        glBindTexture(target, texture);
        return texture;
    }

    private static void filterTrilinearly(int target) {
        glGenerateMipmap(target);
        glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    }

    /** Makes a framebuffer with 8-bit colour, depth or both. */
    public Target target(Size size, boolean colour, boolean depth) {
        int framebuffer = glGenFramebuffers();
        deletions.push(() -> glDeleteFramebuffers(framebuffer));
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        int colourTexture = colour ? texture(size, GL_RGBA8, GL_RGBA, null) : 0;
        int depthTexture = depth ? texture(size, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, null) : 0;
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colourTexture, 0);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depthTexture, 0);
        glDrawBuffer(colour ? GL_COLOR_ATTACHMENT0 : GL_NONE);
        glReadBuffer(colour ? GL_COLOR_ATTACHMENT0 : GL_NONE);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw new GpaException("The driver cannot draw into an image of " + size + ".");
        }
        return new Target(size, framebuffer, colourTexture, depthTexture);
    }

    @Override
    public void close() {
        while (!deletions.isEmpty()) {
            deletions.pop().run();
        }
    }
}
