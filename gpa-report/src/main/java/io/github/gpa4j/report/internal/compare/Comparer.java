package io.github.gpa4j.report.internal.compare;

import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.report.internal.compare.Change.Outcome;
import io.github.gpa4j.report.internal.summary.Summary;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the recordings of two builds, and finds their {@link Differences}. */
public final class Comparer {
    private static final int MAX_LISTED_SAMPLES = 20;

    private final double threshold;
    private final List<String> only;

    /**
     * Sets the rules.
     *
     * @param threshold the rise that is allowed, as a fraction
     * @param only patterns for the measures to compare, a rise in any of which is then a regression; empty for all
     */
    public Comparer(double threshold, List<String> only) {
        this.threshold = threshold;
        this.only = List.copyOf(only);
    }

    /**
     * Compares two builds, each of at least one recording. Each is read twice: for its length, and then for its values.
     *
     * @throws IllegalArgumentException if a pattern fits no measure, or there is nothing to compare
     */
    public Differences compare(List<ComparedRun> before, List<ComparedRun> after) throws IOException {
        List<ComparedRun> runs = Stream.concat(before.stream(), after.stream()).toList();
        List<RunLength> lengths = new ArrayList<>();
        List<RunConditions> conditions = new ArrayList<>();
        List<String> apis = new ArrayList<>();
        List<RunOutline> outlines = new ArrayList<>();
        for (ComparedRun run : runs) {
            Summary summary = summarize(run);
            String side = lengths.size() < before.size() ? "Old" : "New";
            apis.add(summary.agent().api());
            lengths.add(RunLength.of(summary));
            outlines.add(RunOutline.of(run.source().name(), summary));
            conditions.add(RunConditions.of(
                    runs.size() == 2 ? side : side + ", " + run.source().name(), summary));
        }
        Stretches stretches = Stretches.of(lengths);
        List<RunSeries> series = new ArrayList<>();
        for (ComparedRun run : runs) {
            SeriesReader reader = new SeriesReader(lengths.get(series.size()), stretches, apis.get(series.size()));
            run.source().play(reader, done -> run.progress().accept((1 + done) / 2));
            series.add(reader.finish());
        }
        return compare(
                new Side(series.subList(0, before.size())),
                new Side(series.subList(before.size(), runs.size())),
                stretches.alignment(),
                conditions.stream()
                        .flatMap(run -> run.warningsAgainst(conditions.get(0)).stream())
                        .toList(),
                List.copyOf(outlines));
    }

    private static Summary summarize(ComparedRun run) throws IOException {
        Summary summary = Summary.of(run.source(), done -> run.progress().accept(done / 2));
        if (summary.frames().count() == 0 && summary.trees().isEmpty()) {
            throw new IllegalArgumentException(run.source().name()
                    + " holds no frame and no result, so there is nothing to compare. Record it again.");
        }
        return summary;
    }

    Differences compare(Side old, Side now, Alignment alignment, List<String> runWarnings, List<RunOutline> runs) {
        checkPatterns(Stream.concat(old.measures(), now.measures()).distinct().toList());
        Judge judge = new Judge(old, now, alignment != Alignment.NONE, threshold, !only.isEmpty());
        Set<Scope> appeared = missingFrom(old, now);
        Set<Scope> vanished = missingFrom(now, old);
        List<Change> changes = new ArrayList<>();
        Set<String> oneSided = new LinkedHashSet<>();
        for (Quantity quantity : chosen(old, now)) {
            if (!old.series(quantity).isEmpty() && !now.series(quantity).isEmpty()) {
                changes.add(judge.judge(quantity));
            } else if (!appeared.contains(quantity.place()) && !vanished.contains(quantity.place())) {
                oneSided.add(quantity.title());
            }
        }
        checkAnyCompared(changes);
        changes.sort(Change.RANKING);
        Set<String> warnings = new LinkedHashSet<>(runWarnings);
        warnings.addAll(gaps(changes, oneSided, Stream.concat(old.runs().stream(), now.runs().stream())));
        return new Differences(
                threshold,
                old.runs().size(),
                now.runs().size(),
                alignment,
                List.copyOf(changes),
                shortened(appeared, old),
                shortened(vanished, now),
                List.copyOf(warnings),
                runs);
    }

    private List<Quantity> chosen(Side old, Side now) {
        return Stream.concat(old.quantities(), now.quantities())
                .distinct()
                .filter(quantity -> only.isEmpty() || only.stream().anyMatch(quantity.measure()::matches))
                .toList();
    }

    private static Set<Scope> missingFrom(Side side, Side other) {
        Set<Scope> missing = other.samples().collect(Collectors.toCollection(LinkedHashSet::new));
        side.samples().forEach(missing::remove);
        return missing;
    }

    /** Names large results that the other side lacks as a whole, since a frame sampled draw by draw has thousands. */
    private static List<Scope> shortened(Set<Scope> missing, Side other) {
        Map<String, Long> sizes = missing.stream().collect(Collectors.groupingBy(Scope::label, Collectors.counting()));
        sizes.remove(Scope.WHOLE_FRAME.label());
        other.samples().map(Scope::label).forEach(sizes::remove);
        return missing.stream()
                .map(scope -> sizes.getOrDefault(scope.label(), 0L) > MAX_LISTED_SAMPLES ? scope.whole() : scope)
                .distinct()
                .toList();
    }

    private void checkPatterns(List<Measure> offered) {
        List<String> names = offered.stream().map(Measure::name).distinct().toList();
        for (String pattern : only) {
            if (offered.stream().noneMatch(measure -> measure.matches(pattern))) {
                throw new IllegalArgumentException("The recordings have no measure '" + pattern + "' to compare"
                        + Names.suggestion(pattern, names) + " They have: " + String.join(", ", names) + ".");
            }
        }
    }

    /** A build must not pass because nothing was measured. */
    private void checkAnyCompared(List<Change> changes) {
        if (changes.isEmpty()) {
            throw new IllegalArgumentException("Nothing can be compared: no sample has a trustworthy value of "
                    + (only.isEmpty() ? "any measure" : String.join(", ", only))
                    + " in both recordings. Record both with the same labels, samples and counters.");
        }
    }

    private List<String> gaps(List<Change> changes, Set<String> oneSided, Stream<RunSeries> runs) {
        List<String> gaps = new ArrayList<>();
        if (!oneSided.isEmpty()) {
            gaps.add("Not compared where only one side has enough trustworthy values: " + String.join(", ", oneSided)
                    + ".");
        }
        if (changes.stream()
                .anyMatch(change -> change.outcome() == Outcome.TOO_FEW
                        && (!only.isEmpty() || change.quantity().measure().judged()))) {
            gaps.add("Some changes cannot be told from noise, which takes 3 values on each side. "
                    + "Record more frames, or add the results several times under one label.");
        }
        if (runs.anyMatch(RunSeries::cutOff)) {
            gaps.add("Only the first " + Unit.ITEMS.format(SeriesReader.MAX_SAMPLE_SERIES)
                    + " pairs of sample and counter are compared. Leave changing numbers out of sample names.");
        }
        return gaps;
    }
}
