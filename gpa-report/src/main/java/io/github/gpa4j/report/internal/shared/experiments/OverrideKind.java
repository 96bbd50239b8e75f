package io.github.gpa4j.report.internal.shared.experiments;

import java.util.Locale;

/** The ways in which an experiment takes work away from a pass. */
public enum OverrideKind {
    /** One pixel is drawn, which leaves the work on vertices and primitives. */
    TINY_SCISSOR,
    /** The fragment shader only writes one colour. */
    CONSTANT_SHADER,
    /** Each large texture gives way to one of a single texel. */
    TINY_TEXTURES,
    /** Fragments replace what is in the target. */
    NO_BLENDING;

    /** Returns its name in tables, such as {@code tiny scissor}. */
    public String words() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
