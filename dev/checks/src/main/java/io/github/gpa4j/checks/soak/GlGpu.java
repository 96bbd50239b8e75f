package io.github.gpa4j.checks.soak;

import io.github.gpa4j.Backend;
import io.github.gpa4j.Frame;
import io.github.gpa4j.Sample;
import io.github.gpa4j.Sampler;
import io.github.gpa4j.gl.GlBackend;
import io.github.gpa4j.gl.GlOverlay;
import io.github.gpa4j.gl.HeadlessContext;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.egl.EGL10;
import org.lwjgl.opengl.GL43C;
import org.lwjgl.opengl.GLDebugMessageCallback;

/** A debug context, with or without the overlay. */
final class GlGpu implements Gpu {
    private final HeadlessContext context =
            HeadlessContext.builder().debug(true).size(640, 360).create();
    private final Consumer<String> faults;
    private final GLDebugMessageCallback listener;
    private final int program = GL43C.glCreateProgram();
    private @Nullable GlOverlay overlay;
    private boolean clockwise;

    GlGpu(Consumer<String> faults, boolean withOverlay) {
        this.faults = faults;
        overlay = withOverlay ? new GlOverlay() : null;
        attach(GL43C.GL_VERTEX_SHADER, "void main() { gl_Position = vec4(0, 0, 0, 1); }");
        attach(GL43C.GL_FRAGMENT_SHADER, "out vec4 colour; void main() { colour = vec4(1); }");
        GL43C.glLinkProgram(program);
        GL43C.glUseProgram(program);
        GL43C.glBindVertexArray(GL43C.glGenVertexArrays());
        // A driver's own set-up work is counted too.
        draw();
        GL43C.glFinish();

        listener = GLDebugMessageCallback.create((source, type, id, severity, length, text, user) -> {
            // The specification has each debug group announce itself, and Mesa gives each shader's statistics.
            boolean routine = type == GL43C.GL_DEBUG_TYPE_PUSH_GROUP
                    || type == GL43C.GL_DEBUG_TYPE_POP_GROUP
                    || (source == GL43C.GL_DEBUG_SOURCE_SHADER_COMPILER && type == GL43C.GL_DEBUG_TYPE_OTHER);
            if (!routine) {
                faults.accept("GL message: " + GLDebugMessageCallback.getMessage(length, text));
            }
        });
        GL43C.glEnable(GL43C.GL_DEBUG_OUTPUT_SYNCHRONOUS);
        GL43C.glDebugMessageControl(GL43C.GL_DONT_CARE, GL43C.GL_DONT_CARE, GL43C.GL_DONT_CARE, (int[]) null, true);
        GL43C.glDebugMessageCallback(listener, 0);
    }

    private void attach(int stage, String source) {
        int shader = GL43C.glCreateShader(stage);
        GL43C.glShaderSource(shader, "#version 330\n" + source);
        GL43C.glCompileShader(shader);
        GL43C.glAttachShader(program, shader);
    }

    @Override
    public Backend backend() {
        return GlBackend.current();
    }

    @Override
    public List<Resource> resources() {
        return GlObjectCounts.resources();
    }

    @Override
    public void draw() {
        GL43C.glDrawArrays(GL43C.GL_TRIANGLES, 0, 3);
        // Mesa would otherwise merge neighbouring draws, which the counting GPU counts as one.
        clockwise = !clockwise;
        GL43C.glFrontFace(clockwise ? GL43C.GL_CW : GL43C.GL_CCW);
    }

    @Override
    public void drawScene(Sampler sampler) {
        try (Sample shadows = sampler.beginSample("shadows")) {
            draw();
        }
        draw();
    }

    @Override
    public void drawOverlay() {
        if (overlay != null) {
            overlay.draw();
        }
    }

    @Override
    public void swap() {
        EGL10.eglSwapBuffers(EGL10.eglGetCurrentDisplay(), EGL10.eglGetCurrentSurface(EGL10.EGL_DRAW));
        // A swap with no window submits nothing.
        GL43C.glFlush();
        if (GL43C.glGetInteger(GL43C.GL_CURRENT_PROGRAM) != program || GL43C.glIsEnabled(GL43C.GL_BLEND)) {
            faults.accept("The game's GL state has changed.");
        }
    }

    @Override
    public void finish() {
        GL43C.glFinish();
    }

    @Override
    public void show(Frame frame) {
        if (overlay != null) {
            overlay.accept(frame);
        }
    }

    @Override
    public void contextClosed() {
        if (overlay != null) {
            overlay.close();
            overlay = new GlOverlay();
        }
    }

    @Override
    public void close() {
        GL43C.glDebugMessageCallback(null, 0);
        context.close();
        listener.free();
    }
}
