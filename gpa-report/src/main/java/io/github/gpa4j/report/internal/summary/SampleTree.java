package io.github.gpa4j.report.internal.summary;

import io.github.gpa4j.Counter;
import io.github.gpa4j.internal.frames.BusiestUnit;
import io.github.gpa4j.internal.shared.capture.Capture;
import io.github.gpa4j.internal.shared.statistics.Distribution;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The statistics of each sample, over all frames or over all results of one label. */
public final class SampleTree {
    private final String label;
    private final SeriesBudget allowance;
    private final Map<String, Branch> outermost = new LinkedHashMap<>();
    private final Map<String, Counter> counters = new LinkedHashMap<>();
    private long captures;

    SampleTree(String label, SeriesBudget allowance) {
        this.label = label;
        this.allowance = allowance;
    }

    void add(Capture capture) {
        captures++;
        for (Counter counter : capture.counters()) {
            if (!counters.containsKey(counter.name()) && allowance.take()) {
                counters.put(counter.name(), counter);
            }
        }
        @Nullable Branch[] branches = new Branch[capture.samples().size()];
        for (int i = 0; i < branches.length; i++) {
            Capture.Sample sample = capture.samples().get(i);
            Branch parent = sample.parent() < 0 ? null : branches[sample.parent()];
            Branch branch = sample.parent() >= 0 && parent == null ? null : branch(parent, sample.name());
            if (branch != null) {
                branch.add(sample, capture.counters(), allowance);
            }
            branches[i] = branch;
        }
    }

    private @Nullable Branch branch(@Nullable Branch parent, String name) {
        Map<String, Branch> siblings = parent == null ? outermost : parent.children;
        Branch branch = siblings.get(name);
        if (branch == null && allowance.take()) {
            branch = new Branch(parent, name);
            siblings.put(name, branch);
        }
        return branch;
    }

    /** Returns the label of the results, or an empty string for the frames. */
    public String label() {
        return label;
    }

    /** Returns how many frames or sets of results were added. */
    public long captures() {
        return captures;
    }

    /** Returns the counters that any of them had, with {@link CpuTime#COUNTER} last. */
    public List<Counter> counters() {
        return counters.values().stream()
                .sorted(Comparator.comparing(CpuTime.COUNTER::equals))
                .toList();
    }

    /** Returns the samples, each followed by those inside it. */
    public List<Branch> samples() {
        List<Branch> samples = new ArrayList<>();
        collect(outermost, samples);
        return samples;
    }

    private static void collect(Map<String, Branch> siblings, List<Branch> samples) {
        for (Branch branch : siblings.values()) {
            samples.add(branch);
            collect(branch.children, samples);
        }
    }

    /** Returns a sample's busiest unit in words, judged by the means. */
    public Optional<String> busiestUnit(Branch sample) {
        List<Counter> all = List.copyOf(counters.values());
        return BusiestUnit.of(all, i -> sample.inclusive(all.get(i)).mean());
    }

    /** One sample. It is known by its names, not its path, since a name may hold a slash. */
    public static final class Branch {
        private static final Measure NONE = new Measure(new Distribution(), new Distribution());

        private final @Nullable Branch parent;
        private final String name;
        private final Map<String, Branch> children = new LinkedHashMap<>();
        private final Map<String, Measure> measures = new HashMap<>();
        private long captures;
        private long runs;

        private Branch(@Nullable Branch parent, String name) {
            this.parent = parent;
            this.name = name;
        }

        private void add(Capture.Sample sample, List<Counter> counters, SeriesBudget allowance) {
            captures++;
            runs += sample.count();
            for (int i = 0; i < counters.size(); i++) {
                Measure measure = measures.get(counters.get(i).name());
                if (measure == null && allowance.take()) {
                    measure = new Measure(new Distribution(), new Distribution());
                    measures.put(counters.get(i).name(), measure);
                }
                if (measure != null) {
                    measure.inclusive().add(sample.values().get(i));
                    measure.own().add(sample.selves().get(i));
                }
            }
        }

        /** Returns its name. */
        public String name() {
            return name;
        }

        /** Returns the names from the outermost sample down to this one. */
        public List<String> names() {
            List<String> names = parent == null ? new ArrayList<>() : parent.names();
            names.add(name);
            return names;
        }

        /** Returns its path. */
        public String path() {
            return String.join("/", names());
        }

        /** Returns how many samples it lies inside. */
        public int depth() {
            return parent == null ? 0 : parent.depth() + 1;
        }

        /** Returns how often it ran, on average, where it ran at all. */
        public double meanRuns() {
            return (double) runs / (double) captures;
        }

        /** Returns a counter's values, children included; none if it was never enabled. */
        public Distribution inclusive(Counter counter) {
            return measures.getOrDefault(counter.name(), NONE).inclusive();
        }

        /** Returns a counter's values without the children. */
        public Distribution own(Counter counter) {
            return measures.getOrDefault(counter.name(), NONE).own();
        }
    }

    private record Measure(Distribution inclusive, Distribution own) {}
}
