package io.github.gpa4j.internal.evaluation;

import io.github.gpa4j.Value;

/** What can be wrong with an input of a sample, from the lightest to the gravest. */
public enum InputDoubt {
    NONE(Value.Status.MEASURED),
    ESTIMATED(Value.Status.ESTIMATED),
    SUSPECT(Value.Status.SUSPECT),
    /** Read, but in a pass where the sample ran differently: of no use to the sample, and suspect in its parent. */
    UNMATCHED(Value.Status.MISSING),
    MISSING(Value.Status.MISSING);

    private final Value.Status status;

    InputDoubt(Value.Status status) {
        this.status = status;
    }

    /** Returns the doubt that a back end means by a status. */
    public static InputDoubt of(Value.Status status) {
        return switch (status) {
            case MEASURED -> NONE;
            case ESTIMATED -> ESTIMATED;
            case SUSPECT -> SUSPECT;
            case UNDEFINED, MISSING -> MISSING;
        };
    }

    Value.Status status() {
        return status;
    }
}
