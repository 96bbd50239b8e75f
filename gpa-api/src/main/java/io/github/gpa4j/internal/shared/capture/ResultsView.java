package io.github.gpa4j.internal.shared.capture;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.Counter;
import io.github.gpa4j.Device;
import io.github.gpa4j.Results;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.internal.shared.table.ResultsTable;
import io.github.gpa4j.internal.shared.table.Table;
import io.github.gpa4j.internal.shared.table.TextRenderer;
import io.github.gpa4j.internal.shared.text.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A capture seen as a tree of {@link Results}. */
final class ResultsView implements Results {
    private final Capture capture;
    private final Platform platform;
    private final Siblings topLevel;

    ResultsView(Capture capture, Platform platform, CounterIndex counters) {
        this.capture = capture;
        this.platform = platform;
        this.topLevel = tree(capture, counters);
    }

    private static Siblings tree(Capture capture, CounterIndex counters) {
        List<List<Capture.Run>> runs = new ArrayList<>();
        capture.samples().forEach(sample -> runs.add(new ArrayList<>(1)));
        capture.runs().forEach(run -> runs.get(run.sample()).add(run));
        Map<Integer, Deque<SampleView>> children = new HashMap<>();
        // Go backwards, so that a sample's children are finished before it.
        for (int number = runs.size() - 1; number >= 0; number--) {
            Siblings inside = siblings(children.remove(number));
            children.computeIfAbsent(capture.samples().get(number).parent(), parent -> new ArrayDeque<>())
                    .addFirst(new SampleView(capture, number, counters, inside, runs.get(number)));
        }
        return siblings(children.get(Capture.NO_PARENT));
    }

    private static Siblings siblings(@Nullable Deque<SampleView> samples) {
        return samples == null ? Siblings.NONE : new Siblings(samples);
    }

    Capture capture() {
        return capture;
    }

    List<Table> tables() {
        Waiting waiting = new Waiting().measure(capture.asFrame(platform));
        return ResultsTable.tables(this, sample -> waiting.of(((SampleView) sample).number()));
    }

    @Override
    public Device device() {
        return platform.device();
    }

    @Override
    public Clocks clocks() {
        return platform.clocks();
    }

    @Override
    public List<Counter> counters() {
        return capture.counters();
    }

    @Override
    public List<SampleResult> samples() {
        return topLevel.inOrder();
    }

    @Override
    public SampleResult sample(String path) {
        String[] names = path.split("/", -1);
        SampleResult sample = child(names[0]);
        for (int i = 1; i < names.length; i++) {
            sample = sample.child(names[i]);
        }
        return sample;
    }

    @Override
    public Optional<SampleResult> findSample(String path) {
        String[] names = path.split("/", -1);
        Optional<SampleView> sample = topLevel.find(names[0]);
        for (String name : List.of(names).subList(1, names.length)) {
            sample = sample.flatMap(parent -> parent.siblingsBelow().find(name));
        }
        return sample.map(SampleResult.class::cast);
    }

    @Override
    public SampleResult child(String name) {
        return topLevel.find(name)
                .orElseThrow(() -> new IllegalArgumentException(
                        "There is no top-level sample '" + Names.printable(name) + "'" + topLevel.suggestion(name)));
    }

    @Override
    public String toString() {
        return samples().isEmpty() ? ResultsTable.EMPTY + "\n" : TextRenderer.render(tables());
    }
}
