package io.github.gpa4j.agent.internal.experiments;

import io.github.gpa4j.agent.internal.programs.LinkedSource;
import io.github.gpa4j.report.internal.shared.passes.ProgramSource.Shader;
import io.github.gpa4j.report.internal.shared.passes.ProgramSource.Stage;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.opengl.GL20C;
import org.lwjgl.opengl.GL30C;
import org.lwjgl.opengl.GL31C;
import org.lwjgl.opengl.GL32C;
import org.lwjgl.opengl.GL40C;
import org.lwjgl.opengl.GL43C;
import org.lwjgl.system.MemoryStack;

/** Draws with a twin of the game's program, whose fragment shader only writes grey. The other stages are the same. */
final class ConstantShader implements DrawOverride {
    private static final Pattern VERSION = Pattern.compile("(?m)^\\h*#\\h*version\\h+(\\d{3})(\\h+[a-z]+)?");
    private static final int FIRST_VERSION_WITH_OUTPUTS = 130;
    private static final String OUTPUT = "gpa4j_color";
    private static final String GREY = "vec4(0.5, 0.5, 0.5, 1.0)";

    /** A change of program loses the choice of subroutines, and advanced blending needs its shader's consent. */
    private static final Pattern IRREPLACEABLE = Pattern.compile("\\b(subroutine|blend_support_\\w+)\\b");

    /** Such a sampler may hold a handle, which GL refuses if it is copied as the number of a texture unit. */
    private static final Pattern BINDLESS = Pattern.compile("\\b(bindless_sampler|GL_NV_bindless_texture)\\b");

    private final int program;
    private final int twin;
    private final List<Runnable> copies = new ArrayList<>();

    private ConstantShader(int program, int twin) {
        this.program = program;
        this.twin = twin;
    }

    /** Builds the twin of the program in use, for the draw buffers in use. */
    static ConstantShader of(int program, LinkedSource source) throws NotApplicable {
        if (source.shaders().isEmpty()) {
            throw new NotApplicable("its program has no source: " + source.whyAbsent());
        }
        for (Shader shader : source.shaders()) {
            Matcher feature = IRREPLACEABLE.matcher(shader.text());
            if (feature.find()) {
                throw new NotApplicable("its program uses '" + feature.group() + "'");
            }
            if (shader.stage() != Stage.FRAGMENT
                    && BINDLESS.matcher(shader.text()).find()) {
                throw new NotApplicable("it has bindless textures outside its fragment shader");
            }
        }
        ConstantShader override = new ConstantShader(program, GL20C.glCreateProgram());
        try {
            override.link(source.shaders());
            override.planCopies();
            return override;
        } catch (NotApplicable refusal) {
            override.close();
            throw refusal;
        }
    }

    @Override
    public boolean apply() {
        // A deleted program lives only for as long as it stays in use.
        if (GL20C.glGetProgrami(program, GL20C.GL_DELETE_STATUS) != 0) {
            return false;
        }
        GL20C.glUseProgram(twin);
        copies.forEach(Runnable::run);
        return true;
    }

    @Override
    public boolean inEffect() {
        return GL11C.glGetInteger(GL20C.GL_CURRENT_PROGRAM) == twin;
    }

    @Override
    public void restore() {
        GL20C.glUseProgram(program);
    }

    @Override
    public void close() {
        GL20C.glDeleteProgram(twin);
    }

    private void link(List<Shader> shaders) throws NotApplicable {
        Shader replaced = shaders.stream()
                .filter(shader -> shader.stage() == Stage.FRAGMENT)
                .findFirst()
                .orElseThrow(() -> new NotApplicable("its program has no fragment shader"));
        int outputs = 1 + IntStream.of(GameProgram.drawBuffers()).max().orElse(0);
        attach(Stage.FRAGMENT, fragmentShader(replaced.text(), outputs));
        for (Shader shader : shaders) {
            if (shader.stage() != Stage.FRAGMENT) {
                attach(shader.stage(), shader.text());
            }
        }
        bindAttributes();
        if (GL.getCapabilities().OpenGL30) {
            GL30C.glBindFragDataLocation(twin, 0, OUTPUT);
        }
        GL20C.glLinkProgram(twin);
        if (GL20C.glGetProgrami(twin, GL20C.GL_LINK_STATUS) == 0) {
            throw new NotApplicable("the driver would not link its other stages with a constant fragment shader");
        }
    }

    /** Writes the shader in the version of the one that it replaces, since some drivers link no mix of versions. */
    private static String fragmentShader(String replaced, int outputs) {
        Matcher version = VERSION.matcher(replaced);
        boolean stated = version.find();
        String head = (stated ? version.group() : "") + "\n#ifdef GL_ES\nprecision mediump float;\n#endif\n";
        if (!stated || Integer.parseInt(version.group(1)) < FIRST_VERSION_WITH_OUTPUTS) {
            return head + "void main() { gl_FragColor = " + GREY + "; }\n";
        }
        StringBuilder text = new StringBuilder(head + "out vec4 " + OUTPUT + "[" + outputs + "];\nvoid main() {\n");
        for (int buffer = 0; buffer < outputs; buffer++) {
            text.append(OUTPUT + "[" + buffer + "] = " + GREY + ";\n");
        }
        return text + "}\n";
    }

    private void attach(Stage stage, String text) throws NotApplicable {
        int shader = GL20C.glCreateShader(
                switch (stage) {
                    case VERTEX -> GL20C.GL_VERTEX_SHADER;
                    case TESS_CONTROL -> GL40C.GL_TESS_CONTROL_SHADER;
                    case TESS_EVALUATION -> GL40C.GL_TESS_EVALUATION_SHADER;
                    case GEOMETRY -> GL32C.GL_GEOMETRY_SHADER;
                    case FRAGMENT -> GL20C.GL_FRAGMENT_SHADER;
                    case COMPUTE, OTHER -> throw new NotApplicable("its program has a stage that the agent lacks");
                });
        GL20C.glShaderSource(shader, text);
        GL20C.glCompileShader(shader);
        GL20C.glAttachShader(twin, shader);
        // It goes when the twin does.
        GL20C.glDeleteShader(shader);
    }

    private void bindAttributes() {
        int count = GL20C.glGetProgrami(program, GL20C.GL_ACTIVE_ATTRIBUTES);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer size = stack.mallocInt(1);
            IntBuffer type = stack.mallocInt(1);
            for (int index = 0; index < count; index++) {
                String name = GL20C.glGetActiveAttrib(program, index, size, type);
                // Built-in inputs have no location. An array is listed by its first element, and bound by its name.
                int location = name.startsWith("gl_") ? -1 : GL20C.glGetAttribLocation(program, name);
                if (location >= 0) {
                    GL20C.glBindAttribLocation(twin, location, name.replaceFirst("\\[0]$", ""));
                }
            }
        }
    }

    /** Values and the binding points of blocks belong to a program, and the game may change them before any draw. */
    private void planCopies() throws NotApplicable {
        for (ActiveUniform uniform : ActiveUniform.of(twin)) {
            int from = GL20C.glGetUniformLocation(program, uniform.name());
            if (from >= 0) {
                copies.add(UniformCopy.of(program, from, uniform)::copy);
            }
        }
        if (GameProgram.hasUniformBlocks()) {
            planUniformBlocks();
        }
        if (GameProgram.hasStorageBlocks()) {
            planStorageBlocks();
        }
    }

    private void planUniformBlocks() {
        int count = GL20C.glGetProgrami(twin, GL31C.GL_ACTIVE_UNIFORM_BLOCKS);
        IntStream.range(0, count).forEach(block -> {
            int from = GL31C.glGetUniformBlockIndex(program, GL31C.glGetActiveUniformBlockName(twin, block));
            if (from != GL31C.GL_INVALID_INDEX) {
                copies.add(() -> GL31C.glUniformBlockBinding(
                        twin, block, GL31C.glGetActiveUniformBlocki(program, from, GL31C.GL_UNIFORM_BLOCK_BINDING)));
            }
        });
    }

    private void planStorageBlocks() {
        int blocks = GL43C.GL_SHADER_STORAGE_BLOCK;
        int[] asked = {GL43C.GL_BUFFER_BINDING};
        int[] binding = new int[1];
        int count = GL43C.glGetProgramInterfacei(twin, blocks, GL43C.GL_ACTIVE_RESOURCES);
        IntStream.range(0, count).forEach(block -> {
            String name = GL43C.glGetProgramResourceName(twin, blocks, block);
            int from = GL43C.glGetProgramResourceIndex(program, blocks, name);
            if (from != GL31C.GL_INVALID_INDEX) {
                copies.add(() -> {
                    GL43C.glGetProgramResourceiv(program, blocks, from, asked, null, binding);
                    GL43C.glShaderStorageBlockBinding(twin, block, binding[0]);
                });
            }
        });
    }
}
