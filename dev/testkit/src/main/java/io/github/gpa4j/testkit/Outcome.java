package io.github.gpa4j.testkit;

import org.junit.jupiter.api.Assertions;

/**
 * How a child process ended.
 *
 * @param exitCode its exit status
 * @param out its standard output
 * @param err its standard error
 */
public record Outcome(int exitCode, String out, String err) {
    /** Returns this outcome if the status is 0, and otherwise fails the test with all the output. */
    public Outcome succeeded() {
        if (exitCode != 0) {
            Assertions.fail("The child process failed with " + this);
        }
        return this;
    }

    @Override
    public String toString() {
        return "exit status " + exitCode + "\n--- stdout\n" + out + "\n--- stderr\n" + err;
    }
}
