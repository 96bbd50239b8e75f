package io.github.gpa4j.cli.doctor;

import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;

/**
 * What a workload dictates for one counter.
 *
 * @param counter the counter
 * @param least the count that the workload needs
 * @param most the most that a correct GPU may count, where it is free to do extra work
 * @param mayBeSuspect whether some drivers cannot count this work at all, so that a suspect value is no failure
 */
record Expectation(String counter, long least, long most, boolean mayBeSuspect) {
    /** A total scaled up from part of the chip is off by as much as the work was uneven. */
    private static final double ESTIMATE_TOLERANCE = 0.25;

    Expectation(String counter, long least, long most) {
        this(counter, least, most, false);
    }

    static Expectation exactly(String counter, long count) {
        return new Expectation(counter, count, count);
    }

    Expectation unlessSuspect() {
        return new Expectation(counter, least, most, true);
    }

    Check judge(Value value) {
        String expected = "expected " + count((double) least) + (most == least ? "" : " to " + count((double) most));
        double found = value.asDouble();
        if (Double.isNaN(found)) {
            return Check.of(false, counter, expected + ", got nothing: " + value.reason());
        }
        boolean estimated = value.status() == Value.Status.ESTIMATED;
        // Spreading a sum over copies and adding it up again can leave a rounding error.
        double tolerance = estimated ? ESTIMATE_TOLERANCE : 1e-9;
        boolean inRange = found >= (double) least * (1 - tolerance) && found <= (double) most * (1 + tolerance);
        String doubt = estimated ? " (an estimate, so 25% off is allowed)" : "";
        if (value.status() == Value.Status.SUSPECT) {
            return mayBeSuspect
                    ? Check.skipped(counter, value.reason())
                    : Check.of(false, counter, expected + ", got " + count(found) + ", suspect: " + value.reason());
        }
        return Check.of(inRange, counter, expected + ", got " + count(found) + doubt);
    }

    private static String count(double count) {
        return Unit.ITEMS.format(count);
    }
}
