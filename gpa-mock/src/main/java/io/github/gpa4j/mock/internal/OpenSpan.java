package io.github.gpa4j.mock.internal;

import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.PassRequest;
import io.github.gpa4j.spi.RawCounter;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The hardware's counter registers while a span is open. */
final class OpenSpan {
    private MockSelection selection = new MockSelection(new PassRequest(List.of()));
    private double[] row = new double[0];

    void select(MockSelection pass) {
        selection = pass;
        int length = pass.offset(pass.inputCount());
        if (row.length < length) {
            row = new double[length];
        }
        Arrays.fill(row, 0);
    }

    MockSelection selection() {
        return selection;
    }

    /** Spreads an amount evenly over the copies, so that each reading sees the share of those that it covers. */
    void addTotal(RawCounter counter, double amount) {
        if (!(counter instanceof Event event)) {
            addToReading(counter, 0, amount);
            return;
        }
        int input = selection.input(event);
        Coverage coverage = event.block().coverage();
        for (int reading = 0; input >= 0 && reading < coverage.readingCount(); reading++) {
            row[selection.offset(input) + reading] +=
                    amount * coverage.weights().get(reading) / coverage.copies();
        }
    }

    /**
     * Adds to the readings that cover a copy. The readings take the copies in order, each as many as its weight. Where
     * the driver reads copies more than once, they start again from the first.
     */
    void addToCopy(RawCounter counter, int copy, double amount) {
        if (!(counter instanceof Event event)) {
            addToReading(counter, 0, amount);
            return;
        }
        int input = selection.input(event);
        Coverage coverage = event.block().coverage();
        double start = 0;
        for (int reading = 0; input >= 0 && reading < coverage.readingCount(); reading++) {
            double end = start + coverage.weights().get(reading);
            double share = timesRead(copy, end, coverage.copies()) - timesRead(copy, start, coverage.copies());
            row[selection.offset(input) + reading] += amount * share;
            start = end;
        }
    }

    void addToReading(RawCounter counter, int reading, double amount) {
        int input = selection.input(counter);
        if (input >= 0) {
            row[selection.offset(input) + Objects.checkIndex(reading, counter.readingCount())] += amount;
        }
    }

    /** Moves what was counted into a log, leaving the registers at zero. */
    void drain(int span, SimulatedGpu gpu, ReadingLog log) {
        for (int input = 0; input < selection.inputCount(); input++) {
            boolean dead = gpu.dead(selection.request().inputs().get(input));
            int first = selection.offset(input);
            for (int at = first; at < selection.offset(input + 1); at++) {
                if (row[at] != 0 && !dead) {
                    log.add(span, input, at - first, row[at]);
                }
                row[at] = 0;
            }
        }
    }

    /** Returns how often a copy has been passed after walking so far round and round the copies. */
    private static double timesRead(int copy, double walked, int copies) {
        double rounds = Math.floor(walked / copies);
        return rounds + Math.min(1, Math.max(0, walked - rounds * copies - copy));
    }
}
