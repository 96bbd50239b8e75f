package io.github.gpa4j.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.lwjgl.opengl.GL43C;
import org.lwjgl.opengl.GLDebugMessageCallback;

/** A debug context for a test class, in which any test that leaves a GL error or a driver's message behind fails. */
final class DebugContext implements BeforeAllCallback, AfterEachCallback, AfterAllCallback {
    private final List<String> messages = new ArrayList<>();
    private HeadlessContext context;
    private GLDebugMessageCallback callback;
    private Triangles triangles;

    @Override
    public void beforeAll(ExtensionContext unused) {
        context = HeadlessContext.builder().debug(true).create();
        triangles = new Triangles();
        callback = GLDebugMessageCallback.create((source, type, id, severity, length, text, user) -> {
            if (source != GL43C.GL_DEBUG_SOURCE_SHADER_COMPILER) {
                String kind = type == GL43C.GL_DEBUG_TYPE_PUSH_GROUP
                        ? "push "
                        : type == GL43C.GL_DEBUG_TYPE_POP_GROUP ? "pop " : "";
                messages.add(kind + GLDebugMessageCallback.getMessage(length, text));
            }
        });
        GL43C.glEnable(GL43C.GL_DEBUG_OUTPUT_SYNCHRONOUS);
        GL43C.glDebugMessageControl(GL43C.GL_DONT_CARE, GL43C.GL_DONT_CARE, GL43C.GL_DONT_CARE, (int[]) null, true);
        GL43C.glDebugMessageCallback(callback, 0);
    }

    @Override
    public void afterEach(ExtensionContext unused) {
        int error = GL43C.glGetError();
        assertThat(takeMessages()).isEmpty();
        assertThat(error).isEqualTo(GL43C.GL_NO_ERROR);
    }

    @Override
    public void afterAll(ExtensionContext unused) {
        context.close();
        callback.free();
    }

    Triangles triangles() {
        return triangles;
    }

    void makeCurrent() {
        context.makeCurrent();
    }

    /** Returns the messages so far, which then no longer fail the test. */
    List<String> takeMessages() {
        List<String> taken = List.copyOf(messages);
        messages.clear();
        return taken;
    }
}
