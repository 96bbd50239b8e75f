package io.github.gpa4j.gl.internal.monitor;

import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;

import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.gl.GlBackend;
import io.github.gpa4j.gl.HeadlessContext;
import io.github.gpa4j.gl.internal.calls.ContextInfo;
import io.github.gpa4j.gl.internal.calls.NativeContext;
import io.github.gpa4j.gl.internal.calls.NativeGl;
import io.github.gpa4j.spi.DeviceFacts;
import java.time.Duration;
import java.util.OptionalInt;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.FunctionProvider;

/** A fresh GL context for each case, on which draws can be made. */
abstract class OnGl {
    /** What one draw adds to GRBM.3 on the counting GPU. */
    static final double PER_DRAW = 1_003_000;

    private HeadlessContext context;

    @BeforeEach
    void createContext() {
        context = drawableContext();
    }

    /** Creates a context with all that {@link #draw} needs. */
    static HeadlessContext drawableContext() {
        HeadlessContext context = HeadlessContext.create();
        int program = GL33C.glCreateProgram();
        attach(
                program,
                GL_VERTEX_SHADER,
                "void main() { gl_Position = vec4(gl_VertexID & 1, gl_VertexID / 2, 0, 1); }");
        attach(program, GL_FRAGMENT_SHADER, "out vec4 color; void main() { color = vec4(1); }");
        GL33C.glLinkProgram(program);
        GL33C.glUseProgram(program);
        GL33C.glBindVertexArray(GL33C.glGenVertexArrays());
        // The driver's own first-use draws would be counted.
        draw(1);
        GL33C.glFlush();
        return context;
    }

    @AfterEach
    void closeContext() {
        context.close();
    }

    static GpaContext open() {
        return GpaContext.open(GlBackend.current());
    }

    /** Opens the layer under test by itself, to reach what the core's planner would never ask of it. */
    static Monitors openMonitors() {
        FunctionProvider functions = GL.getFunctionProvider();
        ContextInfo info = ContextInfo.read(functions);
        DeviceFacts device = new DeviceFacts(info.vendor, info.renderer, info.version, OptionalInt.empty(), false);
        return new Monitors(new NativeGl(functions, NativeContext.current(functions), info), info, device);
    }

    /** Returns one of the counting GPU's variables. */
    static long countingGpu(String variable) {
        return addressOf(variable).getLong(0);
    }

    static void setCountingGpu(String variable, long value) {
        addressOf(variable).setLong(0, value);
    }

    private static Pointer addressOf(String variable) {
        return NativeLibrary.getProcess().getGlobalVariableAddress("counting_gpu_" + variable);
    }

    static boolean oldMesa() {
        return GL33C.glGetString(GL33C.GL_VERSION).contains("Mesa 22");
    }

    static boolean mesa26() {
        return GL33C.glGetString(GL33C.GL_VERSION).contains("Mesa 26");
    }

    static void draw(int times) {
        for (int i = 0; i < times; i++) {
            GL33C.glDrawArrays(GL_TRIANGLES, 0, 3);
        }
    }

    /** Measures one sample. */
    static SampleResult measure(GpaContext gpa, CounterSet counters, Runnable work) {
        return gpa.measure(counters, Duration.ofSeconds(30), pass -> {
                    try (Sample sample = pass.beginSample("work")) {
                        work.run();
                    }
                })
                .sample("work");
    }

    private static void attach(int program, int stage, String source) {
        int shader = GL33C.glCreateShader(stage);
        GL33C.glShaderSource(shader, "#version 330 core\n" + source);
        GL33C.glCompileShader(shader);
        GL33C.glAttachShader(program, shader);
    }
}
