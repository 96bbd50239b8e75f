package io.github.gpa4j.cli.shader;

import java.util.regex.Pattern;

/**
 * A version of GLSL.
 *
 * @param text what follows {@code #version}
 */
record Version(String text) {
    private static final Pattern BEFORE_IN_AND_OUT = Pattern.compile("1[012]0\\b.*");

    /** Returns whether it has {@code varying} and {@code gl_FragColor} in place of {@code in} and {@code out}. */
    boolean legacy() {
        return BEFORE_IN_AND_OUT.matcher(text).matches();
    }

    String directive() {
        return "#version " + text;
    }
}
