package io.github.gpa4j.report.internal.compare;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.capture.Platform;
import io.github.gpa4j.internal.shared.statistics.Distribution;
import io.github.gpa4j.internal.shared.statistics.SampleTree;
import io.github.gpa4j.internal.shared.table.Cell;
import io.github.gpa4j.internal.shared.table.Table;
import io.github.gpa4j.internal.shared.table.TableLayout;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.report.internal.shared.calls.CallSummary;
import io.github.gpa4j.report.internal.summary.Summary;
import io.github.gpa4j.report.internal.tables.FrameMeasure;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** All that differs between two recordings. */
public final class Differences {
    private static final String WHOLE_FRAME = "(whole frame)";

    private final double threshold;
    private final List<String> only;
    private final List<Change> changes = new ArrayList<>();
    private final List<String> appeared = new ArrayList<>();
    private final List<String> vanished = new ArrayList<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Set<Measure> offered = new LinkedHashSet<>();
    private final Set<String> oneSided = new LinkedHashSet<>();

    /**
     * Compares two summaries.
     *
     * @param threshold the rise that is allowed, as a fraction
     * @param only patterns for the measures to compare, a rise in any of which is then a regression; empty for all
     * @throws IllegalArgumentException if a pattern fits no measure, or there is nothing to compare
     */
    public Differences(Summary before, Summary after, double threshold, List<String> only) {
        this.threshold = threshold;
        this.only = only;
        warnAboutDevices(before.platform(), after.platform());
        warnAboutModes(modes(before), modes(after));
        before.warnings().forEach(warning -> warnings.add("Old: " + warning));
        after.warnings().forEach(warning -> warnings.add("New: " + warning));
        compareFrames(before, after);
        Map<List<String>, Located> old = samples(before);
        samples(after).forEach((names, sample) -> {
            Located earlier = old.remove(names);
            if (earlier == null) {
                appeared.add(sample.subject());
            } else {
                compare(earlier, sample);
            }
        });
        old.values().forEach(sample -> vanished.add(sample.subject()));
        checkPatterns();
        checkAnyCompared();
        warnAboutGaps();
    }

    private void warnAboutDevices(Platform old, Platform now) {
        boolean otherChip = old.device().pciId().isPresent()
                && now.device().pciId().isPresent()
                && !old.device().pciId().equals(now.device().pciId());
        if (otherChip
                || !old.device().name().equals(now.device().name())
                || old.device().simulated() != now.device().simulated()) {
            warnings.add("The devices differ, so a change may not be the program's: " + old + " and " + now + ".");
        } else if (!old.device().driver().equals(now.device().driver())) {
            warnings.add("The drivers differ: " + old.device().driver() + " and "
                    + now.device().driver() + ".");
        }
        if (old.clocks().stable() != now.clocks().stable()) {
            warnings.add("The clocks were held steady in only one recording, so the times are not comparable.");
        }
    }

    private static String modes(Summary summary) {
        return summary.agent().total().flatMap(CallSummary::modes).orElse("none recorded");
    }

    private void warnAboutModes(String old, String now) {
        if (!old.equals(now)) {
            warnings.add("The agent's modes differ, so a change may not be the program's. Old: " + old + ". New: " + now
                    + ". Record both with the same options.");
        }
    }

    private void compareFrames(Summary before, Summary after) {
        Map<Measure, Distribution> old = new LinkedHashMap<>();
        Map<Measure, Distribution> now = new LinkedHashMap<>();
        FrameMeasure.of(before).forEach(measure -> old.put(Measure.of(measure), measure.values()));
        FrameMeasure.of(after).forEach(measure -> now.put(Measure.of(measure), measure.values()));
        compare(WHOLE_FRAME, old, now);
    }

    private void compare(Located before, Located after) {
        compare(after.subject(), before.measures(), after.measures());
    }

    private void compare(String subject, Map<Measure, Distribution> before, Map<Measure, Distribution> after) {
        Set<Measure> measures = new LinkedHashSet<>(before.keySet());
        measures.addAll(after.keySet());
        offered.addAll(measures);
        measures.removeIf(measure -> !only.isEmpty() && only.stream().noneMatch(measure::matches));
        for (Measure measure : measures) {
            Distribution old = before.getOrDefault(measure, new Distribution());
            Distribution now = after.getOrDefault(measure, new Distribution());
            if (old.count() > 0 && now.count() > 0) {
                Measure asked = new Measure(measure.name(), measure.unit(), true, measure.exact());
                changes.add(Change.of(subject, only.isEmpty() ? measure : asked, old, now));
            } else if (old.count() > 0 || now.count() > 0) {
                oneSided.add(measure.name());
            }
        }
    }

    private static Map<List<String>, Located> samples(Summary summary) {
        Map<List<String>, Located> samples = new LinkedHashMap<>();
        for (SampleTree tree : summary.trees()) {
            List<Counter> counters = tree.counters();
            for (SampleTree.Branch sample : tree.samples()) {
                List<String> key = new ArrayList<>(sample.names());
                key.add(tree.label());
                samples.put(key, new Located(tree.label(), sample, counters));
            }
        }
        return samples;
    }

    private void checkPatterns() {
        List<String> names = offered.stream().map(Measure::name).distinct().toList();
        for (String pattern : only) {
            if (offered.stream().noneMatch(measure -> measure.matches(pattern))) {
                throw new IllegalArgumentException("The recordings have no measure '" + pattern + "' to compare"
                        + Names.suggestion(pattern, names) + " They have: " + String.join(", ", names) + ".");
            }
        }
    }

    /** A build must not pass because nothing was measured. */
    private void checkAnyCompared() {
        if (changes.isEmpty()) {
            throw new IllegalArgumentException("Nothing can be compared: no sample has a trustworthy value of "
                    + (only.isEmpty() ? "any measure" : String.join(", ", only))
                    + " in both recordings. Record both with the same labels, samples and counters.");
        }
    }

    private void warnAboutGaps() {
        if (!oneSided.isEmpty()) {
            warnings.add("Not compared where only one recording has a trustworthy value: " + String.join(", ", oneSided)
                    + ".");
        }
        if (changes.stream().anyMatch(change -> change.measure().judged() && is(change, Change.Outcome.TOO_FEW))) {
            warnings.add("Some changes cannot be told from noise, which takes 3 values on each side. "
                    + "Record more frames, or add the results several times under one label.");
        }
    }

    private boolean is(Change change, Change.Outcome outcome) {
        return change.outcome(threshold) == outcome;
    }

    /** Returns whether a cost rose by more than both the threshold and the noise. */
    public boolean regressed() {
        return changes.stream().anyMatch(change -> is(change, Change.Outcome.REGRESSED));
    }

    /** Returns what a reader of the comparison must know. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Returns the comparison for people to read. */
    public String text() {
        List<String> parts = new ArrayList<>();
        addList(parts, "Warning: ", warnings);
        List<Change> shown = changes.stream()
                .filter(change ->
                        !is(change, Change.Outcome.SAME) || change.subject().equals(WHOLE_FRAME))
                .sorted(Comparator.comparing(change -> change.outcome(threshold)))
                .toList();
        if (!shown.isEmpty()) {
            parts.add(table(shown).toString());
        }
        addList(parts, "Appeared: ", appeared);
        addList(parts, "Vanished: ", vanished);
        addList(parts, "Note: ", risesThatPass());
        long regressed = changes.stream()
                .filter(change -> is(change, Change.Outcome.REGRESSED))
                .count();
        String limit = BigDecimal.valueOf(threshold)
                .movePointRight(2)
                .round(MathContext.DECIMAL32)
                .stripTrailingZeros()
                .toPlainString();
        parts.add((regressed == 0 ? "No regression" : "Regression") + ". Figures compared: " + changes.size()
                + "; costs that rose by more than both " + limit + "% and the noise: " + regressed + ".\n");
        return String.join("\n", parts);
    }

    /** Says why each kind of rise past the threshold is no regression, so that "no regression" is not misread. */
    private List<String> risesThatPass() {
        List<Change> rises = changes.stream()
                .filter(change -> change.after() > change.before())
                .toList();
        String unjudged = rises.stream()
                .filter(change -> is(change, Change.Outcome.CHANGED))
                .map(change -> change.measure().pattern())
                .distinct()
                .collect(Collectors.joining(","));
        List<String> notes = new ArrayList<>();
        if (!unjudged.isEmpty()) {
            notes.add("A rise in CPU time, a percentage, a ratio or a hardware count is a regression only if asked "
                    + "for: --only " + unjudged);
        }
        if (rises.stream().anyMatch(change -> change.measure().judged() && is(change, Change.Outcome.NOISE))) {
            notes.add("The noise is above the threshold, and may hide a regression. "
                    + "Record for longer, or hold the clocks steady.");
        }
        return notes;
    }

    private Table table(List<Change> shown) {
        return new TableLayout<Change>()
                .text("Verdict", change -> change.outcome(threshold).words())
                .text("sample", Change::subject)
                .text("measure", change -> change.measure().name())
                .numbers("old", change -> Cell.statistic(change.measure().unit(), change.before(), change.estimated()))
                .numbers("new", change -> Cell.statistic(change.measure().unit(), change.after(), change.estimated()))
                .numbers(
                        "change",
                        change -> Cell.text((change.after() > change.before() ? "+" : "")
                                + relative(change, change.after() - change.before())
                                        .format()))
                .numbers("noise", change -> relative(change, change.noise()))
                .table(shown);
    }

    private static Cell relative(Change change, double amount) {
        double base = Math.abs(change.before());
        return base == 0 ? Cell.of(change.measure().unit(), amount) : Cell.of(Unit.PERCENTAGE, 100 * amount / base);
    }

    private static void addList(List<String> parts, String lead, Collection<String> lines) {
        if (!lines.isEmpty()) {
            parts.add(lines.stream()
                    .map(line -> lead + Names.printable(line) + "\n")
                    .collect(Collectors.joining()));
        }
    }

    private record Located(String label, SampleTree.Branch sample, List<Counter> counters) {
        String subject() {
            return (label.isEmpty() ? "" : label + ": ") + sample.path();
        }

        Map<Measure, Distribution> measures() {
            Map<Measure, Distribution> measures = new LinkedHashMap<>();
            counters.forEach(counter -> measures.put(Measure.of(counter), sample.inclusive(counter)));
            return measures;
        }
    }
}
