package io.github.gpa4j.internal.formula;

/** A formula cannot be parsed. */
public final class FormulaSyntaxException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final int offset;

    /** Describes a fault at a place in the text. */
    public FormulaSyntaxException(int offset, String message) {
        super(message);
        this.offset = offset;
    }

    /** Returns where in the text the fault is. */
    public int offset() {
        return offset;
    }
}
