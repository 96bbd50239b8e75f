package io.github.gpa4j.report.internal.shared.passes;

import java.util.List;

/**
 * A shader program that the game has used.
 *
 * @param id its GL name, such as {@code 7}; a later program under the same name is {@code 7.2}
 * @param label what the game calls it, or empty
 * @param uniforms the names of its active uniforms
 * @param shaders the shaders that it was linked from
 * @param whyNoSource why there are none, in words that follow "since"; otherwise empty
 */
public record ProgramSource(String id, String label, List<String> uniforms, List<Shader> shaders, String whyNoSource) {
    /** Copies the lists. */
    public ProgramSource {
        uniforms = List.copyOf(uniforms);
        shaders = List.copyOf(shaders);
    }

    /** Returns {@code program 7}, with the label if there is one. */
    public String title() {
        return "program " + id + (label.isEmpty() ? "" : " '" + label + "'");
    }

    /** Returns the characters in all its shaders. */
    public long length() {
        return shaders.stream().mapToLong(shader -> shader.text().length()).sum();
    }

    /** Returns this program without the text of its shaders, if it has any. */
    public ProgramSource withoutSource(String why) {
        return shaders.isEmpty() ? this : new ProgramSource(id, label, uniforms, List.of(), why);
    }

    /**
     * One shader.
     *
     * @param stage the stage that it runs in
     * @param text its source, as the driver was given it
     */
    public record Shader(Stage stage, String text) {}

    /** The stages of a program, in the order they run. */
    public enum Stage {
        /** The vertex shader. */
        VERTEX("vert"),
        /** The tessellation control shader. */
        TESS_CONTROL("tesc"),
        /** The tessellation evaluation shader. */
        TESS_EVALUATION("tese"),
        /** The geometry shader. */
        GEOMETRY("geom"),
        /** The fragment shader. */
        FRAGMENT("frag"),
        /** The compute shader. */
        COMPUTE("comp"),
        /** A stage of an extension, such as a mesh shader. */
        OTHER("glsl");

        private final String extension;

        Stage(String extension) {
            this.extension = extension;
        }

        /** Returns the usual ending of its file's name, without the dot. */
        public String extension() {
            return extension;
        }
    }
}
