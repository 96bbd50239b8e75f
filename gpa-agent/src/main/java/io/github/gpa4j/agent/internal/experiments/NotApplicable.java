package io.github.gpa4j.agent.internal.experiments;

/** Says why an experiment cannot be made. The message is a clause for the report, such as "it does not blend". */
final class NotApplicable extends Exception {
    private static final long serialVersionUID = 1;

    NotApplicable(String reason) {
        super(reason);
    }

    String reason() {
        return String.valueOf(getMessage());
    }
}
