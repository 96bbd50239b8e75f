package io.github.gpa4j.report.internal.compare;

import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.table.Cell;
import io.github.gpa4j.internal.shared.table.Table;
import io.github.gpa4j.internal.shared.table.TableLayout;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.report.internal.compare.Change.Outcome;
import io.github.gpa4j.report.internal.compare.Noise.Method;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts {@link Differences} into words, a table, and both together as text. */
public final class DifferencesText {
    /** With fewer recordings in all, the noise between them is known so poorly that it comes out very wide. */
    private static final int MIN_USEFUL_RUNS = 6;

    private final Differences differences;

    /** Describes some differences. */
    public DifferencesText(Differences differences) {
        this.differences = differences;
    }

    /** Returns the table of the whole frame's figures, and of all others that passed the threshold. */
    public Table table() {
        return new TableLayout<Change>()
                .text("Verdict", change -> words(change.outcome()))
                .text("sample", change -> change.quantity().place().toString())
                .text("measure", change -> change.quantity().title())
                .numbers("old", change -> Cell.statistic(unit(change), change.before(), change.estimated()))
                .numbers("new", change -> Cell.statistic(unit(change), change.after(), change.estimated()))
                .numbers("change", DifferencesText::difference)
                .amounts(
                        "noise", Unit.PERCENTAGE, change -> 100 * change.noise().fraction(change.rose()))
                .text("method", change -> words(change.noise().method()))
                .table(shown().toList());
    }

    private Stream<Change> shown() {
        return differences.changes().stream()
                .filter(change -> change.outcome() != Outcome.SAME
                        || change.quantity().place().equals(Scope.WHOLE_FRAME));
    }

    private static Unit unit(Change change) {
        return change.quantity().measure().unit();
    }

    private static Cell difference(Change change) {
        double difference = change.after() - change.before();
        double base = Math.abs(change.before());
        return Cell.text((change.rose() ? "+" : "")
                + (base == 0 ? unit(change).format(difference) : Unit.PERCENTAGE.format(100 * difference / base)));
    }

    /** Returns a sentence for each method that the table names. */
    public List<String> methods() {
        return shown().map(change -> change.noise().method())
                .distinct()
                .sorted()
                .map(method -> words(method) + ": " + explain(method))
                .toList();
    }

    private String explain(Method method) {
        return switch (method) {
            case BETWEEN_RUNS ->
                "the noise is how the runs of one build differ, from " + differences.oldRuns() + " old and "
                        + differences.newRuns() + " new.";
            case PAIRED ->
                switch (differences.alignment()) {
                    case BY_FRAME -> "each stretch is compared with the same frames of the other run.";
                    case BY_TIME -> "each stretch is compared with the same time in the other run.";
                    case NONE -> "the old run is steady, so its stretches are compared with the new run's in order.";
                };
            case UNPAIRED ->
                "the runs differ in " + (differences.alignment() == Alignment.NONE ? "length" : "shape")
                        + " or have few values, so all that varies within them counts as noise.";
        };
    }

    /** Returns why each kind of rise past the threshold is no regression, so that "no regression" is not misread. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (rises(Outcome.WAITING).findAny().isPresent()) {
            notes.add("Where the verdict is 'GPU waited', the GPU kept up with the render thread. "
                    + "The time was lost on the CPU, in Java or in the driver, unless the sample also holds a "
                    + "glFinish or read-back, which makes the GPU's work look like waiting.");
        }
        String unjudged = rises(Outcome.CHANGED)
                .map(change -> change.quantity().measure().pattern())
                .distinct()
                .collect(Collectors.joining(","));
        if (!unjudged.isEmpty()) {
            notes.add("A rise in CPU time, a percentage, a ratio or a hardware count is a regression only if asked "
                    + "for: --only " + unjudged);
        }
        if (rises(Outcome.NOISE).anyMatch(change -> change.quantity().measure().judged())) {
            notes.add("The noise is above the threshold, and may hide a regression. "
                    + (differences.oldRuns() + differences.newRuns() < MIN_USEFUL_RUNS
                            ? "Record the same script five times for each build, and compare the two folders."
                            : "Record more runs, or on a quieter machine."));
        }
        return notes;
    }

    private Stream<Change> rises(Outcome outcome) {
        return differences.changes().stream().filter(change -> change.rose() && change.outcome() == outcome);
    }

    /** Returns the last word, in one line. */
    public String conclusion() {
        int regressed = differences.regressions().size();
        String limit = BigDecimal.valueOf(differences.threshold())
                .movePointRight(2)
                .round(MathContext.DECIMAL32)
                .stripTrailingZeros()
                .toPlainString();
        return (regressed == 0 ? "No regression" : "Regression") + ". Figures compared: "
                + differences.changes().size() + "; costs that rose by more than both " + limit + "% and the noise: "
                + regressed + ".";
    }

    /** Returns all of it for a terminal. */
    @Override
    public String toString() {
        Table table = table();
        return Stream.of(
                        lines("Warning: ", differences.warnings()),
                        table.rows().isEmpty() ? "" : table.toString(),
                        lines("Method ", methods()),
                        lines("Appeared: ", differences.appeared()),
                        lines("Vanished: ", differences.vanished()),
                        lines("Note: ", notes()),
                        conclusion() + "\n")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private static String lines(String lead, List<?> items) {
        return items.stream()
                .map(item -> lead + Names.printable(item.toString()) + "\n")
                .collect(Collectors.joining());
    }

    private static String words(Outcome outcome) {
        return switch (outcome) {
            case REGRESSED -> "REGRESSED";
            case IMPROVED -> "improved";
            case WAITING -> "GPU waited";
            case CHANGED -> "changed";
            case TOO_FEW -> "too few values";
            case NOISE -> "within noise";
            case TOO_SMALL -> "too small";
            case SAME -> "same";
        };
    }

    private static String words(Method method) {
        return switch (method) {
            case BETWEEN_RUNS -> "between runs";
            case PAIRED -> "paired";
            case UNPAIRED -> "unpaired";
        };
    }
}
