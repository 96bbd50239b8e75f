package io.github.gpa4j.cli.shader;

import static org.lwjgl.opengl.GL43C.GL_ACTIVE_RESOURCES;
import static org.lwjgl.opengl.GL43C.GL_ARRAY_SIZE;
import static org.lwjgl.opengl.GL43C.GL_LOCATION;
import static org.lwjgl.opengl.GL43C.GL_PROGRAM_INPUT;
import static org.lwjgl.opengl.GL43C.GL_TYPE;
import static org.lwjgl.opengl.GL43C.glGetProgramInterfacei;
import static org.lwjgl.opengl.GL43C.glGetProgramResourceName;

import io.github.gpa4j.cli.gl.GlObjects;
import io.github.gpa4j.cli.gl.GlslException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;

/**
 * A value that a fragment shader takes from the vertex shader.
 *
 * @param name its name, which for a member of a block is {@code Block.member}
 * @param type the GLSL type of one element
 * @param length the length of an array, or 0
 * @param location its location, or -1 if that is unknown
 */
record FragmentInput(String name, String type, int length, int location) {
    private static final Pattern DECLARATION = Pattern.compile("(?:layout ?\\([^)]*\\) ?|\\w+ )*?(?:in|varying) "
            + "(?:\\w+ )?(float|u?int|[iu]?vec[234]|mat[234]) (\\w+(?: ?, ?\\w+)*)");
    private static final Pattern LOCATION = Pattern.compile("\\blocation ?= ?(\\d{1,3})\\b");

    /** Asks the driver, which sees through macros and {@code #if}. Before OpenGL 4.3 there is only the text. */
    static List<FragmentInput> of(int shader, ShaderFile file, GlObjects objects) {
        GLCapabilities gl = GL.getCapabilities();
        if (!gl.OpenGL43 && !(gl.GL_ARB_program_interface_query && gl.GL_ARB_separate_shader_objects)) {
            return declaredIn(file);
        }
        try {
            return activeIn(objects.separableProgram(shader));
        } catch (GlslException failure) {
            // If the shader is at fault, linking it with a vertex shader fails too, and reports why.
            return declaredIn(file);
        }
    }

    /** Returns the inputs that are declared plainly: not arrays, and not in a block. */
    static List<FragmentInput> declaredIn(ShaderFile file) {
        Map<String, FragmentInput> inputs = new LinkedHashMap<>();
        for (String statement : file.declarations()) {
            Matcher input = DECLARATION.matcher(statement);
            Matcher location = LOCATION.matcher(statement);
            int at = location.find() ? Integer.parseInt(location.group(1)) : -1;
            for (String name : input.matches() ? input.group(2).split(" ?, ?", -1) : new String[0]) {
                inputs.putIfAbsent(name, new FragmentInput(name, input.group(1), 0, at));
            }
        }
        return List.copyOf(inputs.values());
    }

    boolean integer() {
        return type.startsWith("i") || type.startsWith("u");
    }

    private static List<FragmentInput> activeIn(int program) {
        List<FragmentInput> inputs = new ArrayList<>();
        for (int index = 0; index < glGetProgramInterfacei(program, GL_PROGRAM_INPUT, GL_ACTIVE_RESOURCES); index++) {
            String name = glGetProgramResourceName(program, GL_PROGRAM_INPUT, index);
            Optional<NumberType> type = NumberType.of(Blocks.property(program, GL_PROGRAM_INPUT, index, GL_TYPE));
            if (type.isPresent() && !name.startsWith("gl_")) {
                inputs.add(new FragmentInput(
                        name.replaceFirst("\\[0]$", ""),
                        type.get().glslName(),
                        name.endsWith("[0]") ? Blocks.property(program, GL_PROGRAM_INPUT, index, GL_ARRAY_SIZE) : 0,
                        Blocks.property(program, GL_PROGRAM_INPUT, index, GL_LOCATION)));
            }
        }
        return inputs;
    }
}
