package io.github.gpa4j.cli.shader;

import java.util.regex.Pattern;

/**
 * A version of GLSL.
 *
 * @param text what follows {@code #version}
 */
record Version(String text) {
    private static final Pattern BEFORE_IN_AND_OUT = Pattern.compile("1[012]0\\b.*");
    private static final Pattern FIXED_FUNCTION = Pattern.compile("1[1-4]0|\\d+\\s+compatibility");

    /** Returns whether it has {@code varying} and {@code gl_FragColor} in place of {@code in} and {@code out}. */
    boolean legacy() {
        return BEFORE_IN_AND_OUT.matcher(text).matches();
    }

    /** Returns whether it has {@code gl_TexCoord}, {@code gl_Color} and their like. */
    boolean hasFixedFunction() {
        return FIXED_FUNCTION.matcher(text).matches();
    }

    boolean es() {
        return text.equals("100") || text.endsWith("es");
    }

    Version withCompatibility(boolean wanted) {
        return wanted ? new Version(text + " compatibility") : this;
    }

    String directive() {
        return "#version " + text;
    }
}
