package io.github.gpa4j.agent.internal.programs;

import io.github.gpa4j.agent.internal.game.GlApi;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import io.github.gpa4j.report.internal.shared.passes.ProgramSource;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL20C;
import org.lwjgl.opengl.GL43;
import org.lwjgl.opengles.GLES20;
import org.lwjgl.system.MemoryStack;

/** Asks GL about a program, through the binding that the game uses. None of the questions raises an error. */
public final class ProgramQueries {
    private static final int MAX_SHADERS = 32;
    private static final int MAX_NAME_BYTES = 128;

    private final boolean es;

    /**
     * An active uniform.
     *
     * @param name its name, without the {@code [0]} of an array
     * @param type its GL type
     */
    public record Variable(String name, int type) {}

    public ProgramQueries(GlApi gl) {
        es = gl == GlApi.ES;
    }

    /** Returns whether a name is that of a program. Ask the other questions only of those. */
    public boolean isProgram(int name) {
        return es ? GLES20.glIsProgram(name) : GL.getCapabilities().OpenGL20 && GL20C.glIsProgram(name);
    }

    /** Returns the source of the shaders that are attached now. */
    public LinkedSource source(int program) {
        int[] count = new int[1];
        int[] names = new int[MAX_SHADERS];
        if (es) {
            GLES20.glGetAttachedShaders(program, count, names);
        } else {
            GL20C.glGetAttachedShaders(program, count, names);
        }
        List<ProgramSource.Shader> shaders = new ArrayList<>();
        long length = 0;
        for (int shader : Arrays.copyOf(names, count[0])) {
            int bytes = ofShader(shader, GL20C.GL_SHADER_SOURCE_LENGTH);
            length += bytes;
            if (length > HeapBudget.SOURCE_BYTES) {
                return LinkedSource.absent("its source is longer than the agent's limit of 1 MiB");
            } else if (bytes > 1) {
                String text = es ? GLES20.glGetShaderSource(shader, bytes) : GL20C.glGetShaderSource(shader, bytes);
                shaders.add(new ProgramSource.Shader(stage(ofShader(shader, GL20C.GL_SHADER_TYPE)), text));
            }
        }
        return LinkedSource.of(shaders);
    }

    /** Returns the first so many active uniforms. */
    public List<Variable> uniforms(int program, int limit) {
        int count = ofProgram(program, GL20C.GL_ACTIVE_UNIFORMS);
        List<Variable> uniforms = new ArrayList<>();
        for (int i = 0; i < Math.min(count, limit); i++) {
            try (MemoryStack stack = MemoryStack.stackPush()) {
                IntBuffer size = stack.callocInt(1);
                IntBuffer type = stack.callocInt(1);
                String name = es
                        ? GLES20.glGetActiveUniform(program, i, MAX_NAME_BYTES, size, type)
                        : GL20C.glGetActiveUniform(program, i, MAX_NAME_BYTES, size, type);
                uniforms.add(new Variable(name.replaceFirst("\\[0]$", ""), type.get(0)));
            }
        }
        return uniforms;
    }

    /** Returns the texture unit that a sampler uniform reads, or -1 if the uniform has no location. */
    public int unitOf(int program, String sampler) {
        // A program whose last link failed may stay in use and list uniforms, but to ask for a location is an error.
        if (ofProgram(program, GL20C.GL_LINK_STATUS) == 0) {
            return -1;
        }
        int location =
                es ? GLES20.glGetUniformLocation(program, sampler) : GL20C.glGetUniformLocation(program, sampler);
        if (location < 0) {
            return -1;
        }
        // A bindless sampler is two words long.
        int[] value = new int[2];
        if (es) {
            GLES20.glGetUniformiv(program, location, value);
        } else {
            GL20C.glGetUniformiv(program, location, value);
        }
        return value[0];
    }

    /** Returns the stage of a GL shader type. */
    public static ProgramSource.Stage stage(int type) {
        return switch (type) {
            case GL43.GL_VERTEX_SHADER -> ProgramSource.Stage.VERTEX;
            case GL43.GL_TESS_CONTROL_SHADER -> ProgramSource.Stage.TESS_CONTROL;
            case GL43.GL_TESS_EVALUATION_SHADER -> ProgramSource.Stage.TESS_EVALUATION;
            case GL43.GL_GEOMETRY_SHADER -> ProgramSource.Stage.GEOMETRY;
            case GL43.GL_FRAGMENT_SHADER -> ProgramSource.Stage.FRAGMENT;
            case GL43.GL_COMPUTE_SHADER -> ProgramSource.Stage.COMPUTE;
            default -> ProgramSource.Stage.OTHER;
        };
    }

    private int ofProgram(int program, int property) {
        return es ? GLES20.glGetProgrami(program, property) : GL20C.glGetProgrami(program, property);
    }

    private int ofShader(int shader, int property) {
        return es ? GLES20.glGetShaderi(shader, property) : GL20C.glGetShaderi(shader, property);
    }
}
