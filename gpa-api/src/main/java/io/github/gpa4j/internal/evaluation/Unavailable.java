package io.github.gpa4j.internal.evaluation;

/** Why a formula cannot be worked out on a device. The message is a clause with no full stop. */
public final class Unavailable extends Exception {
    private static final long serialVersionUID = 1;

    /** Takes no stack trace, since listing a device's counters meets hundreds of these. */
    public Unavailable(String reason) {
        super(reason, null, false, false);
    }

    /** Returns the clause. */
    public String reason() {
        return String.valueOf(getMessage());
    }
}
