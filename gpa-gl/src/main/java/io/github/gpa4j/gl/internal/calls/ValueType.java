package io.github.gpa4j.gl.internal.calls;

/** How a counter's value is stored in a result record. */
public enum ValueType {
    UINT32,
    UINT64,
    FLOAT,
    PERCENTAGE;

    private static final int GL_FLOAT = 0x1406;
    private static final int GL_UNSIGNED_INT64_AMD = 0x8BC2;
    private static final int GL_PERCENTAGE_AMD = 0x8BC3;

    static ValueType of(int glType) {
        return switch (glType) {
            case GL_UNSIGNED_INT64_AMD -> UINT64;
            case GL_FLOAT -> FLOAT;
            case GL_PERCENTAGE_AMD -> PERCENTAGE;
            default -> UINT32;
        };
    }

    /** Returns whether the value is a float. */
    public boolean fractional() {
        return this == FLOAT || this == PERCENTAGE;
    }

    /** Returns how many 32-bit words the value takes. */
    public int words() {
        return this == UINT64 ? 2 : 1;
    }
}
