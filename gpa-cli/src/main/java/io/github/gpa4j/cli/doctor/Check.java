package io.github.gpa4j.cli.doctor;

/**
 * The result of one check.
 *
 * @param outcome how it went
 * @param subject what was checked
 * @param detail what was expected and found
 */
record Check(Outcome outcome, String subject, String detail) {
    static Check of(boolean passed, String subject, String detail) {
        return new Check(passed ? Outcome.OK : Outcome.FAILED, subject, detail);
    }

    static Check skipped(String subject, String reason) {
        return new Check(Outcome.SKIPPED, subject, reason);
    }

    /** How a check went. Only a failure says that numbers from this device are wrong. */
    enum Outcome {
        OK,
        FAILED,
        SKIPPED
    }
}
