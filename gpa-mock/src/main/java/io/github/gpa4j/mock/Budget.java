package io.github.gpa4j.mock;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Results;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.mock.internal.SimulatedClocks;
import io.github.gpa4j.spi.Query;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Limits on one sample, for a test that fails when a frame gets more expensive. It checks {@link Results} from any back
 * end and needs no test framework. Immutable: each limit gives a new budget.
 *
 * <pre>{@code
 * Budget.of("scene/shadows").time(Duration.ofMillis(2)).atMost("VerticesSubmitted", 100_000).check(results);
 * }</pre>
 *
 * <p>Values include the sample's children. Only a {@code MEASURED} or {@code ESTIMATED} value can meet a limit, so a
 * budget never passes because something was not measured.
 */
public final class Budget {
    private final String path;
    private final List<Limit> limits;

    private Budget(String path, List<Limit> limits) {
        this.path = path;
        this.limits = limits;
    }

    /** Starts a budget for the sample at a path such as {@code scene/shadows}. */
    public static Budget of(String path) {
        return new Budget(Objects.requireNonNull(path, "path"), List.of());
    }

    /** Adds the most {@code GPUTime} that the sample may take. */
    public Budget time(Duration most) {
        return atMost(Query.TIME.counterName(), (double) SimulatedClocks.nanos(most));
    }

    /** Adds the highest value that a counter may have, in the counter's unit. */
    public Budget atMost(String counter, double most) {
        return with(new Limit(counter, most, true));
    }

    /** Adds the lowest value that a counter may have, in the counter's unit. */
    public Budget atLeast(String counter, double least) {
        return with(new Limit(counter, least, false));
    }

    /**
     * Checks every limit.
     *
     * @throws AssertionError listing each limit that is not met, followed by the tree of samples
     * @throws IllegalStateException if the budget has no limit, since it could then never fail
     */
    public void check(Results results) {
        if (limits.isEmpty()) {
            throw new IllegalStateException("The budget of '" + shownPath() + "' has no limit. Add one, such as time.");
        }
        List<String> breaches = results.findSample(path)
                .map(sample -> limits.stream()
                        .flatMap(limit -> limit.breach(sample, results).stream())
                        .toList())
                .orElse(List.of("the sample never ran"));
        if (!breaches.isEmpty()) {
            throw new AssertionError("The budget of '" + shownPath() + "' is not met:\n  "
                    + String.join("\n  ", breaches) + "\n\n" + results);
        }
    }

    private Budget with(Limit limit) {
        if (!Double.isFinite(limit.bound())) {
            throw new IllegalArgumentException(
                    "The limit on " + limit.counter() + " is " + limit.bound() + "; give a finite number.");
        }
        return new Budget(path, Stream.concat(limits.stream(), Stream.of(limit)).toList());
    }

    private String shownPath() {
        return Names.printable(path);
    }

    /** A mock draws nothing, so a sample that nobody scripted would meet any upper limit. */
    private static boolean unscripted(SampleResult sample, Results results) {
        return results.device().simulated()
                && results.counters().stream()
                        .noneMatch(counter -> sample.value(counter.name()).asDouble() > 0);
    }

    private record Limit(String counter, double bound, boolean upper) {
        Optional<String> breach(SampleResult sample, Results results) {
            List<Counter> enabled = results.counters();
            Optional<Counter> found = enabled.stream()
                    .filter(candidate -> candidate.name().equalsIgnoreCase(counter))
                    .findFirst();
            if (found.isEmpty()) {
                List<String> names = enabled.stream().map(Counter::name).toList();
                return Optional.of(counter + " was not enabled" + Names.suggestion(counter, names));
            }
            String name = found.get().name();
            Value value = sample.value(name);
            if (value.status() != Value.Status.MEASURED && value.status() != Value.Status.ESTIMATED) {
                return Optional.of(name + " is " + value.status() + ": " + value.reason());
            }
            if (upper && bound > 0 && unscripted(sample, results)) {
                return Optional.of(name + " is 0 only because the mock was told of no work in this sample. Script the"
                        + " sample, or set the limit to 0 if no work is expected");
            }
            double amount = value.asDouble();
            if (upper ? amount <= bound : amount >= bound) {
                return Optional.empty();
            }
            Unit unit = found.get().unit();
            return Optional.of(
                    name + " is " + unit.format(amount) + ", which is " + unit.format(Math.abs(amount - bound))
                            + (upper ? " over" : " under") + " the limit of " + unit.format(bound));
        }
    }
}
