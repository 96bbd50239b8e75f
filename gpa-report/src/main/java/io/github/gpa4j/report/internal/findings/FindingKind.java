package io.github.gpa4j.report.internal.findings;

import java.util.EnumSet;
import java.util.Locale;

/** The causes that a finding can name. Users' scripts rely on each {@link #word}. */
public enum FindingKind {
    /** The render thread spends the frame in Java code, outside GL. */
    JAVA_WORK,
    /** The garbage collector stops the render thread. */
    GC_PAUSE,
    /** Shaders are compiled or linked during play. */
    SHADER_COMPILE,
    /** Textures or buffers are sent to the GPU during play. */
    UPLOAD,
    /** The render thread is blocked in a call that waits for the GPU. */
    GPU_WAIT,
    /** Many draws have few primitives each. */
    SMALL_DRAWS,
    /** Many calls set what is already set. */
    REDUNDANT_STATE,
    /** The objects made in one place keep growing. */
    LEAK,
    /** Each pixel is shaded many times over. */
    OVERDRAW,
    /** Triangles cover only a few pixels each. */
    TINY_TRIANGLES,
    /** The work on vertices and primitives sets a pass's time. */
    VERTEX_BOUND,
    /** Fragment shading sets it. */
    FRAGMENT_BOUND,
    /** Texture lookups set it. */
    TEXTURE_BOUND,
    /** Blending and writing the target set it. */
    BLEND_BOUND,
    /** Memory bandwidth sets it. */
    BANDWIDTH_BOUND;

    static FindingKind of(String word) {
        return valueOf(word.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    /** Returns whether it names the part of the GPU that sets a pass's time. Every pass has one. */
    public boolean isBottleneck() {
        return EnumSet.range(VERTEX_BOUND, BANDWIDTH_BOUND).contains(this);
    }

    /** Returns its name in reports and definition files, such as {@code java-work}. */
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
