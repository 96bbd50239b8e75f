package io.github.gpa4j.cli.shader;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes the vertex shader that a fragment shader needs: it covers the image, and feeds each input. */
final class DefaultVertexShader {
    static final int TEXTURE_COORDINATES = 8;

    /** Gives (u, v, 1, 1), with u and v running from 0 to 1 across the image. */
    private static final String VALUE = "vec4(gpa_position * 0.5 + 0.5, 1.0, 1.0)";

    private static final String SEPARATE_OBJECTS = "GL_ARB_separate_shader_objects";
    private static final Pattern QUALIFIER = Pattern.compile("\\b(?:invariant|flat|noperspective|centroid|sample) ");
    private static final Pattern DIRECTIVE_OR_BLOCK = Pattern.compile("(?m)^[ \t]*+#(?:.*\\\\\n)*+.*"
            + "|(?:layout\\s*+\\([^)]*+\\)\\s*+)?\\bin\\s++(?<block>\\w++)\\s*+\\{(?<members>[^{}]*+)}"
            + "\\s*+(?<instance>\\w*+)\\s*+;");

    private final ShaderFile fragment;
    private final Version version;
    private final Map<String, String> instanceByBlock = new HashMap<>();
    private final StringBuilder globalMembers = new StringBuilder();
    private final StringBuilder declarations = new StringBuilder();
    private final StringBuilder assignments = new StringBuilder();

    private DefaultVertexShader(ShaderFile fragment, Version version) {
        this.fragment = fragment;
        this.version = version;
    }

    /** Returns the source, in a version that links with the fragment shader's. */
    static String write(Listing fragment, List<FragmentInput> inputs, Version version) {
        DefaultVertexShader shader = new DefaultVertexShader(fragment.file(), version);
        shader.copyBlocks(fragment.text());
        inputs.forEach(shader::feed);
        if (fragment.version().hasFixedFunction()) {
            shader.feedBuiltIns();
        }
        return shader.text();
    }

    /** A block must match member for member, used or not, so it is copied, with the directives that may shape it. */
    private void copyBlocks(String text) {
        StringBuilder copy = new StringBuilder();
        Matcher part = DIRECTIVE_OR_BLOCK.matcher(text.substring(text.indexOf('\n')));
        while (part.find()) {
            if (part.group("block") == null) {
                copy.append(part.group()).append('\n');
                continue;
            }
            copy.append(part.group().replaceAll("\\bin\\b", "out")).append('\n');
            instanceByBlock.put(part.group("block"), part.group("instance"));
            if (part.group("instance").isEmpty()) {
                globalMembers.append(part.group("members"));
            }
        }
        if (!instanceByBlock.isEmpty()) {
            declarations.append(copy);
        }
    }

    private void feed(FragmentInput input) {
        String[] path = input.name().split("\\.", 2);
        String instance = instanceByBlock.get(path[0]);
        if (instance != null && path.length == 2) {
            assign(instance.isEmpty() ? path[1] : instance + "." + path[1], input);
        } else if (input.name().matches("\\w+")) {
            if (!Pattern.compile("\\b" + input.name() + "\\b")
                    .matcher(globalMembers)
                    .find()) {
                declare(input);
            }
            assign(input.name(), input);
        } else {
            // Some drivers would link all the same, and leave the input undefined.
            throw new IllegalArgumentException(fragment.path() + ": gpa shader cannot supply the input '" + input.name()
                    + "'. Give a vertex shader that does with --vertex.");
        }
    }

    /** OpenGL has no query for qualifiers, so they come from the text. */
    private void declare(FragmentInput input) {
        String written = fragment.declaration(input.name()).orElse("");
        String qualifiers =
                QUALIFIER.matcher(written).results().map(MatchResult::group).collect(Collectors.joining());
        if (input.location() >= 0 && written.matches(".*\\blocation ?=.*")) {
            declarations.append("layout(location = " + input.location() + ") ");
        }
        declarations.append((input.integer() ? "flat " : qualifiers) + (version.legacy() ? "varying " : "out "));
        declarations.append(input.type() + " " + input.name());
        declarations.append(input.length() == 0 ? ";\n" : "[" + input.length() + "];\n");
    }

    private void assign(String name, FragmentInput input) {
        String value = input.type() + "(" + (input.type().startsWith("mat") ? "1.0" : VALUE) + ")";
        for (int i = 0; i < Math.max(1, input.length()); i++) {
            assignments.append(name + (input.length() == 0 ? "" : "[" + i + "]") + " = " + value + ";\n");
        }
    }

    private void feedBuiltIns() {
        if (fragment.mentions("gl_TexCoord")) {
            for (int i = 0; i < TEXTURE_COORDINATES; i++) {
                assignments.append("gl_TexCoord[" + i + "] = " + VALUE + ";\n");
            }
        }
        if (fragment.mentions("gl_Color")) {
            assignments.append("gl_FrontColor = vec4(1.0);\n");
        }
        if (fragment.mentions("gl_SecondaryColor")) {
            assignments.append("gl_FrontSecondaryColor = vec4(1.0);\n");
        }
        if (fragment.mentions("gl_FogFragCoord")) {
            assignments.append("gl_FogFragCoord = " + VALUE + ".x;\n");
        }
    }

    private String text() {
        return version.directive() + "\n"
                + (fragment.mentions(SEPARATE_OBJECTS) ? "#extension " + SEPARATE_OBJECTS + " : enable\n" : "")
                + declarations
                + (version.legacy() ? "attribute" : "in") + " vec2 gpa_position;\n"
                + "void main() {\n" + assignments + "gl_Position = vec4(gpa_position, 0.0, 1.0);\n}\n";
    }
}
