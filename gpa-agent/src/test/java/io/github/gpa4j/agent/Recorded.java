package io.github.gpa4j.agent;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Counter;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.report.internal.format.RecordingFile;
import io.github.gpa4j.report.internal.model.EntrySink;
import io.github.gpa4j.report.internal.model.Swap;
import io.github.gpa4j.report.internal.shared.calls.CallSummary;
import io.github.gpa4j.report.internal.shared.calls.FunctionCalls;
import io.github.gpa4j.report.internal.shared.calls.ObjectMemory;
import io.github.gpa4j.report.internal.shared.calls.TracedCall;
import io.github.gpa4j.report.internal.shared.passes.PassFacts;
import io.github.gpa4j.report.internal.shared.passes.PassList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** All that a recording holds. */
final class Recorded implements EntrySink {
    final List<CallSummary> intervals = new ArrayList<>();
    final List<Swap> swaps = new ArrayList<>();
    final List<Capture> frames = new ArrayList<>();
    final List<Capture> results = new ArrayList<>();
    final List<TracedCall> traced = new ArrayList<>();
    final List<ObjectMemory> memory = new ArrayList<>();
    CallSummary total;
    List<PassFacts> passes = List.of();

    static Recorded in(Path file) {
        Recorded recorded = new Recorded();
        try {
            assertThat(RecordingFile.at(file).play(recorded, progress -> {})).isEmpty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return recorded;
    }

    static Map<String, Long> calls(CallSummary summary) {
        return summary.functions().stream().collect(Collectors.toMap(FunctionCalls::function, FunctionCalls::calls));
    }

    /** Returns each sample's value of a counter, by path. */
    static Map<String, Double> values(Capture capture, String counter) {
        int index = capture.counters().stream().map(Counter::name).toList().indexOf(counter);
        Map<String, Double> values = new LinkedHashMap<>();
        String[] paths = capture.paths();
        for (int i = 0; i < paths.length; i++) {
            values.put(paths[i], capture.samples().get(i).values().get(index).asDouble());
        }
        return values;
    }

    /** Returns {@link #values} without the samples of passes, which leaves those of groups and framebuffers. */
    Map<String, Double> valuesAbovePasses(Capture capture, String counter) {
        Map<String, Double> values = values(capture, counter);
        values.keySet().removeIf(path -> passes.stream().anyMatch(pass -> path.endsWith("/" + pass.name())));
        return values;
    }

    @Override
    public void passes(PassList soFar) {
        passes = soFar.passes();
    }

    ObjectMemory memoryAtExit() {
        return memory.get(memory.size() - 1);
    }

    @Override
    public void capture(Capture capture) {
        (capture.isFrame() ? frames : results).add(capture);
    }

    @Override
    public void swap(Swap swap) {
        swaps.add(swap);
    }

    @Override
    public void interval(CallSummary calls) {
        intervals.add(calls);
    }

    @Override
    public void total(CallSummary calls) {
        total = calls;
    }

    @Override
    public void traced(List<TracedCall> calls) {
        traced.addAll(calls);
    }

    @Override
    public void objects(ObjectMemory objects) {
        memory.add(objects);
    }
}
