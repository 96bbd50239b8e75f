package io.github.gpa4j.internal.results;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Results;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.table.Marks;
import io.github.gpa4j.internal.shared.table.TextTable;
import io.github.gpa4j.internal.shared.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes results for people: a few counters stand beside the sample tree, and many get a row each. */
public final class ResultsTable {
    private static final int MAX_COLUMNS = 5;

    private final Results results;
    private final List<SampleResult> samples = new ArrayList<>();
    private final List<String> labels = new ArrayList<>();
    private final Map<String, Integer> notes = new LinkedHashMap<>();

    /** Lays out some results. */
    public ResultsTable(Results results) {
        this.results = results;
        flatten(results.samples(), "");
    }

    @Override
    public String toString() {
        if (samples.isEmpty()) {
            return "No sample ran.\n";
        }
        boolean few = results.counters().size() <= MAX_COLUMNS;
        StringBuilder text = new StringBuilder(tree(few ? results.counters() : List.of()));
        for (int first = 0; !few && first < samples.size(); first += MAX_COLUMNS) {
            text.append('\n').append(byCounter(samples.subList(first, Math.min(first + MAX_COLUMNS, samples.size()))));
        }
        notes.forEach((note, number) -> text.append("[" + number + "] " + Names.printable(note) + "\n"));
        if (results.device().simulated()) {
            text.append("These values are simulated.\n");
        }
        return text.toString();
    }

    private void flatten(List<SampleResult> level, String indent) {
        for (SampleResult sample : level) {
            samples.add(sample);
            labels.add(indent + sample.name() + (sample.count() > 1 ? " (x" + sample.count() + ")" : ""));
            flatten(sample.children(), indent + "  ");
        }
    }

    private String tree(List<Counter> counters) {
        List<String> heads = new ArrayList<>(List.of("Sample", "CPU time"));
        counters.forEach(counter -> heads.add(counter.name()));
        TextTable table = new TextTable(1).row(heads);
        for (int i = 0; i < samples.size(); i++) {
            SampleResult sample = samples.get(i);
            List<String> cells = new ArrayList<>();
            cells.add(labels.get(i));
            cells.add(Unit.NANOSECONDS.format((double) sample.cpuTime().toNanos()));
            counters.forEach(counter -> cells.add(cell(sample, counter)));
            table.row(cells);
        }
        return table.toString();
    }

    private String byCounter(List<SampleResult> columns) {
        List<String> heads = new ArrayList<>(List.of("Counter"));
        columns.forEach(sample -> heads.add(sample.path()));
        TextTable table = new TextTable(1).row(heads);
        for (Counter counter : results.counters()) {
            List<String> cells = new ArrayList<>(List.of(counter.name()));
            columns.forEach(sample -> cells.add(cell(sample, counter)));
            table.row(cells);
        }
        return table.toString();
    }

    private String cell(SampleResult sample, Counter counter) {
        Value value = sample.value(counter.name());
        String amount = Marks.value(counter.unit(), value);
        if (value.status() == Value.Status.MEASURED) {
            return amount;
        }
        String note = value.status().name().toLowerCase(Locale.ROOT) + ": " + value.reason();
        int number = notes.computeIfAbsent(note, unused -> notes.size() + 1);
        return "[" + number + "] " + amount;
    }
}
