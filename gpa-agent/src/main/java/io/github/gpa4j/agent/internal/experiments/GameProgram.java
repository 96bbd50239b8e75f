package io.github.gpa4j.agent.internal.experiments;

import io.github.gpa4j.agent.internal.game.GlApi;
import io.github.gpa4j.agent.internal.programs.LinkedSource;
import io.github.gpa4j.agent.internal.programs.ProgramQueries;
import io.github.gpa4j.agent.internal.programs.TrackedProgram;
import io.github.gpa4j.report.internal.shared.experiments.OverrideKind;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.opengl.GL15C;
import org.lwjgl.opengl.GL20C;
import org.lwjgl.opengl.GL30C;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.opengl.GL41C;
import org.lwjgl.opengl.GL42C;
import org.lwjgl.opengl.GL43C;
import org.lwjgl.opengl.GLCapabilities;

/**
 * The program that a pass draws with, or the fixed function. It makes the overrides, and refuses a pass whose results
 * reach further than the picture, since the game would then compute with what an override left there.
 */
final class GameProgram {
    private static final Pattern WRITABLE_BLOCK = Pattern.compile("(?<!\\breadonly\\s{1,99})\\bbuffer\\s+\\w+\\s*\\{");

    private final int name;
    private final TrackedProgram tracked;
    private final LinkedSource source;

    private GameProgram(int name, TrackedProgram tracked) {
        this.name = name;
        this.tracked = tracked;
        source = name != 0 && name == tracked.name()
                ? tracked.source(GlApi.DESKTOP)
                : LinkedSource.absent("the agent did not see it being linked");
    }

    /** Looks at the program in use. */
    static GameProgram current(TrackedProgram tracked) throws NotApplicable {
        GameProgram program = new GameProgram(GL11C.glGetInteger(GL20C.GL_CURRENT_PROGRAM), tracked);
        if (program.name != 0) {
            program.checkOutputs();
        }
        return program;
    }

    /** Returns the numbers of the fragment outputs that go to a buffer. */
    static int[] drawBuffers() {
        return IntStream.range(0, GL11C.glGetInteger(GL20C.GL_MAX_DRAW_BUFFERS))
                .filter(buffer -> GL11C.glGetInteger(GL20C.GL_DRAW_BUFFER0 + buffer) != GL11C.GL_NONE)
                .toArray();
    }

    static boolean hasUniformBlocks() {
        GLCapabilities gl = GL.getCapabilities();
        return gl.OpenGL31 || gl.GL_ARB_uniform_buffer_object;
    }

    static boolean hasStorageBlocks() {
        GLCapabilities gl = GL.getCapabilities();
        return gl.OpenGL43 || (gl.GL_ARB_shader_storage_buffer_object && gl.GL_ARB_program_interface_query);
    }

    DrawOverride override(OverrideKind kind) throws NotApplicable {
        return switch (kind) {
            case TINY_SCISSOR -> new TinyScissor();
            case NO_BLENDING -> new NoBlending();
            case TINY_TEXTURES -> new TinyTextures(requireProgram());
            case CONSTANT_SHADER -> ConstantShader.of(requireProgram(), source);
        };
    }

    /** Checks what the game may change from one draw to the next. */
    void checkDraw(TrackedProgram now) throws NotApplicable {
        GLCapabilities gl = GL.getCapabilities();
        boolean sameLink = now.serial() == tracked.serial();
        if (!sameLink || GL11C.glGetInteger(GL20C.GL_CURRENT_PROGRAM) != name || (name != 0 && !isLinked())) {
            throw new NotApplicable("its program changed");
        }
        boolean pipelines = gl.OpenGL41 || gl.GL_ARB_separate_shader_objects;
        if (name == 0 && pipelines && GL11C.glGetInteger(GL41C.GL_PROGRAM_PIPELINE_BINDING) != 0) {
            throw new NotApplicable("it draws with a program pipeline");
        }
        if (isRunning(GL15C.GL_SAMPLES_PASSED)
                || ((gl.OpenGL33 || gl.GL_ARB_occlusion_query2) && isRunning(GL33C.GL_ANY_SAMPLES_PASSED))
                || (gl.OpenGL43 && isRunning(GL43C.GL_ANY_SAMPLES_PASSED_CONSERVATIVE))) {
            throw new NotApplicable("an override would change the result of the game's occlusion query");
        }
    }

    private static boolean isRunning(int query) {
        return GL15C.glGetQueryi(query, GL15C.GL_CURRENT_QUERY) != 0;
    }

    private boolean isLinked() {
        return GL20C.glGetProgrami(name, GL20C.GL_LINK_STATUS) != 0;
    }

    private void checkOutputs() throws NotApplicable {
        // It goes on drawing as it was linked before, but GL no longer tells of that.
        if (!isLinked()) {
            throw new NotApplicable("the last link of its program failed");
        }
        if (GL.getCapabilities().OpenGL30 && GL20C.glGetProgrami(name, GL30C.GL_TRANSFORM_FEEDBACK_VARYINGS) > 0) {
            throw new NotApplicable("an override would change what its transform feedback captures");
        }
        if (hasImagesOrAtomicCounters() || mayWriteStorage()) {
            throw new NotApplicable("an override could change what its shaders write to buffers or images");
        }
    }

    private boolean hasImagesOrAtomicCounters() {
        GLCapabilities gl = GL.getCapabilities();
        boolean counters = (gl.OpenGL42 || gl.GL_ARB_shader_atomic_counters)
                && GL20C.glGetProgrami(name, GL42C.GL_ACTIVE_ATOMIC_COUNTER_BUFFERS) > 0;
        // An image in a block has no location, and one in a SPIR-V program no name to find that by.
        return counters
                || new ProgramQueries(GlApi.DESKTOP)
                        .uniforms(name, Integer.MAX_VALUE).stream()
                                .anyMatch(uniform -> uniform.type() >= GL42C.GL_IMAGE_1D
                                        && uniform.type() <= GL42C.GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE_ARRAY);
    }

    /** GL does not say whether a block is read-only, so only the source can. */
    private boolean mayWriteStorage() {
        if (!hasStorageBlocks()
                || GL43C.glGetProgramInterfacei(name, GL43C.GL_SHADER_STORAGE_BLOCK, GL43C.GL_ACTIVE_RESOURCES) == 0) {
            return false;
        }
        return source.shaders().isEmpty()
                || source.shaders().stream()
                        .anyMatch(
                                shader -> WRITABLE_BLOCK.matcher(shader.text()).find());
    }

    private int requireProgram() throws NotApplicable {
        if (name == 0) {
            throw new NotApplicable("it draws with the fixed function");
        }
        return name;
    }
}
