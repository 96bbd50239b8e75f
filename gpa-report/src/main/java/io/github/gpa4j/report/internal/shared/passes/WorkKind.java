package io.github.gpa4j.report.internal.shared.passes;

import java.util.Locale;

/** The kinds of call that give the GPU work. */
public enum WorkKind {
    /** Primitives are drawn. */
    DRAW,
    /** A compute shader is run. */
    DISPATCH,
    /** A target is filled with one value. */
    CLEAR,
    /** A rectangle of pixels is copied into a target. */
    BLIT;

    /** Returns its name in sample names and tables. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns whether such work runs the current shader program. */
    public boolean runsProgram() {
        return this == DRAW || this == DISPATCH;
    }
}
