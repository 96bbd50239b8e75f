package io.github.gpa4j.cli.shader;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes the vertex shader that a fragment shader needs: it covers the image, and feeds each input. */
final class DefaultVertexShader {
    private static final Pattern INPUT = Pattern.compile(
            "((?:layout ?\\([^)]*\\) ?|flat |smooth |noperspective |centroid |sample |invariant )*)(?:in|varying) "
                    + "(?:(?:low|medium|high)p )?(float|u?int|[iu]?vec[234]|mat[234]) (\\w+(?: ?, ?\\w+)*)");
    private static final String SEPARATE_OBJECTS = "GL_ARB_separate_shader_objects";

    private DefaultVertexShader() {}

    /** The version is the fragment shader's, since desktop GLSL does not link with GLSL ES. */
    static String forFragment(ShaderFile fragment, Version version) {
        StringBuilder text = new StringBuilder(version.directive()).append('\n');
        if (fragment.mentions(SEPARATE_OBJECTS)) {
            text.append("#extension " + SEPARATE_OBJECTS + " : enable\n");
        }
        text.append(version.legacy() ? "attribute" : "in").append(" vec2 gpa_position;\n");
        StringBuilder assignments = new StringBuilder();
        Set<String> fed = new HashSet<>();
        for (String declaration : fragment.declarations()) {
            Matcher input = INPUT.matcher(declaration);
            for (String name : input.matches() ? input.group(3).split(" ?, ?", -1) : new String[0]) {
                if (fed.add(name)) {
                    String storage = version.legacy() ? "varying " : "out ";
                    text.append(input.group(1) + storage + input.group(2) + " " + name + ";\n");
                    assignments.append(name + " = " + value(input.group(2)) + ";\n");
                }
            }
        }
        return text + "void main() {\n" + assignments + "gl_Position = vec4(gpa_position, 0.0, 1.0);\n}\n";
    }

    /** Gives (u, v, 1, 1), cut to the type's length, with u and v running from 0 to 1 across the image. */
    private static String value(String type) {
        return type.startsWith("mat") ? type + "(1.0)" : type + "(vec4(gpa_position * 0.5 + 0.5, 1.0, 1.0))";
    }
}
