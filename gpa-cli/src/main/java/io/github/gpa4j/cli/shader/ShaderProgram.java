package io.github.gpa4j.cli.shader;

import static org.lwjgl.opengl.GL11C.GL_VERSION;
import static org.lwjgl.opengl.GL11C.glGetString;
import static org.lwjgl.opengl.GL20C.GL_ACTIVE_UNIFORMS;
import static org.lwjgl.opengl.GL20C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL20C.GL_SHADING_LANGUAGE_VERSION;
import static org.lwjgl.opengl.GL20C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL20C.glGetProgrami;
import static org.lwjgl.opengl.GL20C.glGetUniformLocation;
import static org.lwjgl.opengl.GL31C.GL_UNIFORM_BLOCK_INDEX;
import static org.lwjgl.opengl.GL31C.GL_UNIFORM_SIZE;
import static org.lwjgl.opengl.GL31C.GL_UNIFORM_TYPE;
import static org.lwjgl.opengl.GL31C.glGetActiveUniformName;
import static org.lwjgl.opengl.GL31C.glGetActiveUniformsi;
import static org.lwjgl.opengl.GL43C.GL_COMPUTE_SHADER;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.cli.gl.GlObjects;
import io.github.gpa4j.cli.gl.GlslException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;

/**
 * A user's shader, compiled and linked.
 *
 * @param file the file that is being timed
 * @param kind how it is run
 * @param sources that file, and the user's vertex shader if there is one
 * @param id the GL program
 */
record ShaderProgram(ShaderFile file, ShaderKind kind, List<ShaderFile> sources, int id) {
    private static final Pattern LANGUAGE_VERSION = Pattern.compile("(\\d)\\.(\\d)");

    /**
     * Compiles a file. A compute shader ignores the vertex shader.
     *
     * @throws IllegalArgumentException with the compiler's errors, by the user's file names and line numbers
     */
    static ShaderProgram compile(ShaderFile file, @Nullable ShaderFile vertex, GlObjects objects) {
        ShaderKind kind = ShaderKind.of(file);
        Version newest = newestVersion();
        if (kind == ShaderKind.COMPUTE) {
            if (!GL.getCapabilities().OpenGL43) {
                throw new GpaException(file.path() + ": a compute shader needs OpenGL 4.3, and the driver has "
                        + glGetString(GL_VERSION) + ".");
            }
            int compute = CompiledStage.compile(file, GL_COMPUTE_SHADER, newest, objects)
                    .shader();
            return new ShaderProgram(file, kind, List.of(file), link(file, "", () -> objects.program(compute)));
        }
        CompiledStage fragment = CompiledStage.compile(file, GL_FRAGMENT_SHADER, newest, objects);
        if (vertex != null) {
            int first = CompiledStage.compile(vertex, GL_VERTEX_SHADER, newest, objects)
                    .shader();
            String hint = "\nThe vertex shader is " + vertex.path() + ".";
            int id = link(file, hint, () -> objects.program(first, fragment.shader()));
            return new ShaderProgram(file, kind, List.of(file, vertex), id);
        }
        int id = link(
                file,
                "\nIf it needs a vertex shader of its own, give that with --vertex.",
                () -> withDefaultVertexShader(fragment, newest, objects));
        return new ShaderProgram(file, kind, List.of(file), id);
    }

    /** Returns the uniforms that the compiler kept, leaving out those in blocks. */
    List<Uniform> uniforms() {
        List<Uniform> uniforms = new ArrayList<>();
        for (int index = 0; index < glGetProgrami(id, GL_ACTIVE_UNIFORMS); index++) {
            String name = glGetActiveUniformName(id, index);
            if (glGetActiveUniformsi(id, index, GL_UNIFORM_BLOCK_INDEX) < 0 && !name.startsWith("gl_")) {
                uniforms.add(new Uniform(
                        name.replaceFirst("\\[0]$", ""),
                        glGetActiveUniformsi(id, index, GL_UNIFORM_TYPE),
                        name.endsWith("[0]"),
                        glGetActiveUniformsi(id, index, GL_UNIFORM_SIZE),
                        glGetUniformLocation(id, name)));
            }
        }
        return uniforms;
    }

    Optional<String> declaration(String name) {
        return sources.stream()
                .flatMap(source -> source.declaration(name).stream())
                .findFirst();
    }

    private static int withDefaultVertexShader(CompiledStage fragment, Version newest, GlObjects objects) {
        Listing listing = fragment.listing();
        List<FragmentInput> inputs = FragmentInput.of(fragment.shader(), listing.file(), objects);
        ToIntFunction<Version> link = version -> objects.program(
                objects.shader(GL_VERTEX_SHADER, DefaultVertexShader.write(listing, inputs, version)),
                fragment.shader());
        try {
            return link.applyAsInt(listing.version());
        } catch (GlslException failure) {
            if (listing.version().es()) {
                throw failure;
            }
            // A macro can hide an interpolation qualifier from us, and from GLSL 4.40 on those need not match.
            return link.applyAsInt(newest.withCompatibility(listing.file().needsCompatibilityProfile()));
        }
    }

    private static int link(ShaderFile file, String hint, IntSupplier linker) {
        try {
            return linker.getAsInt();
        } catch (GlslException failure) {
            throw new IllegalArgumentException(
                    file.path() + " does not link.\n" + String.join("\n", failure.log()) + hint, failure);
        }
    }

    private static Version newestVersion() {
        Matcher version = LANGUAGE_VERSION.matcher(String.valueOf(glGetString(GL_SHADING_LANGUAGE_VERSION)));
        return new Version(version.find() ? version.group(1) + version.group(2) + "0" : "330");
    }
}
