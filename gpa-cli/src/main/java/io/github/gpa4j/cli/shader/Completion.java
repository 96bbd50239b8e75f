package io.github.gpa4j.cli.shader;

import static org.lwjgl.opengl.GL20C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL20C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL43C.GL_COMPUTE_SHADER;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Adds what a file leaves out: a version, the macros that engines define, Shadertoy's inputs and {@code main}. */
final class Completion {
    private static final String COLOUR = "gpa_FragColor";
    private static final String LEGACY_WORDS = "gl_FragColor|gl_FragData|varying|attribute|texture2D|textureCube";
    private static final List<Input> SHADERTOY_INPUTS = List.of(
            new Input("vec3", "iResolution", ""),
            new Input("float", "iTime", ""),
            new Input("float", "iGlobalTime", ""),
            new Input("float", "iTimeDelta", ""),
            new Input("float", "iFrameRate", ""),
            new Input("int", "iFrame", ""),
            new Input("float", "iChannelTime", "[4]"),
            new Input("vec3", "iChannelResolution", "[4]"),
            new Input("vec4", "iMouse", ""),
            new Input("vec4", "iDate", ""),
            new Input("float", "iSampleRate", ""),
            new Input("sampler2D", "iChannel0", ""),
            new Input("sampler2D", "iChannel1", ""),
            new Input("sampler2D", "iChannel2", ""),
            new Input("sampler2D", "iChannel3", ""));

    private Completion() {}

    /**
     * Returns the versions to try, likeliest first. A file with a version has one. Without, the newest version
     * comes last, since each one reserves more words.
     */
    static List<Version> versions(ShaderFile file, int stage, Version newest) {
        List<Version> versions = new ArrayList<>();
        if (file.version().isPresent()) {
            versions.add(new Version(file.version().get()));
        } else if (stage == GL_COMPUTE_SHADER) {
            versions.addAll(List.of(new Version("430"), newest));
        } else {
            boolean fixedFunction = file.usesFixedFunction();
            if (fixedFunction || file.mentions(LEGACY_WORDS)) {
                versions.add(new Version("120"));
            }
            versions.add(new Version("330").withCompatibility(fixedFunction));
            versions.add(newest.withCompatibility(fixedFunction));
        }
        return versions.stream().distinct().toList();
    }

    /** Returns the Shadertoy channels that a file uses without saying their type. */
    static List<String> undeclaredChannels(ShaderFile file) {
        return undeclaredInputs(file).stream()
                .filter(input -> input.type().startsWith("sampler"))
                .map(Input::name)
                .toList();
    }

    static boolean isShadertoyInput(String name) {
        return SHADERTOY_INPUTS.stream().anyMatch(input -> input.name().equals(name));
    }

    /** Completes a file. A Shadertoy channel whose type is not given is a {@code sampler2D}. */
    static Listing complete(ShaderFile file, int stage, Version version, Map<String, String> channelTypes) {
        // A file that redefines the old words, as jMonkeyEngine's do, suits itself to each version.
        boolean modernise = file.version().isEmpty() && !version.legacy() && !file.definesMacro("gl_FragColor");
        String code = modernise ? modernised(file.code(), stage) : file.code();
        boolean shadertoy = stage == GL_FRAGMENT_SHADER && file.defines("mainImage");
        boolean needsMain = shadertoy && !file.defines("main");
        StringBuilder declarations = new StringBuilder();
        if (shadertoy && version.es()) {
            declarations.append("precision highp float; ");
        }
        if (!version.legacy() && (needsMain || code.contains(COLOUR))) {
            declarations.append("out vec4 " + COLOUR + "; ");
        }
        for (Input input : shadertoy ? undeclaredInputs(file) : List.<Input>of()) {
            String type = channelTypes.getOrDefault(input.name(), input.type());
            String precision = version.es() ? "highp " : "";
            declarations.append("uniform " + precision + type + " " + input.name() + input.length() + "; ");
        }
        String ending = needsMain ? shadertoyMain(version) : "";
        return new Listing(file, version, macros(file, stage, shadertoy), declarations.toString(), code, ending);
    }

    private static List<Input> undeclaredInputs(ShaderFile file) {
        return !file.defines("mainImage")
                ? List.of()
                : SHADERTOY_INPUTS.stream()
                        .filter(input -> file.mentions(input.name())
                                && file.declaration(input.name()).isEmpty())
                        .toList();
    }

    /** Returns the macros that a file tests and expects its engine to define. */
    private static List<String> macros(ShaderFile file, int stage, boolean shadertoy) {
        List<String> macros = new ArrayList<>();
        macros.add(
                switch (stage) {
                    case GL_VERTEX_SHADER -> "VERTEX_SHADER";
                    case GL_COMPUTE_SHADER -> "COMPUTE_SHADER";
                    default -> "FRAGMENT_SHADER";
                });
        if (shadertoy) {
            macros.add("HW_PERFORMANCE");
        }
        macros.removeIf(macro -> !file.mentions(macro) || file.definesMacro(macro));
        return macros;
    }

    /** Shadertoy shows its image opaque, whatever the shader leaves in alpha. */
    private static String shadertoyMain(Version version) {
        return "void main() { vec4 gpa_colour = vec4(0.0); mainImage(gpa_colour, gl_FragCoord.xy); "
                + (version.legacy() ? "gl_FragColor" : COLOUR) + " = vec4(gpa_colour.rgb, 1.0); }";
    }

    /** For old-style code that uses newer functions, and for macOS, whose core profile has no GLSL 1.20. */
    private static String modernised(String code, int stage) {
        return code.replaceAll("\\bgl_FragColor\\b|\\bgl_FragData *\\[ *0 *]", COLOUR)
                .replaceAll("\\battribute\\b", "in")
                .replaceAll("\\bvarying\\b", stage == GL_VERTEX_SHADER ? "out" : "in")
                .replaceAll("\\btexture(?:2D|Cube)(Lod|Proj)?\\b", "texture$1");
    }

    private record Input(String type, String name, String length) {}
}
