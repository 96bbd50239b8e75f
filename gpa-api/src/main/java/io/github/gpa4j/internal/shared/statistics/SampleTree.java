package io.github.gpa4j.internal.shared.statistics;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Frame;
import io.github.gpa4j.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The statistics of each sample, over some frames or over all results of one label. A sample is identified by its list
 * of names, so one named {@code a/b} is not {@code b} inside {@code a}.
 */
public final class SampleTree {
    private final String label;
    private final SeriesBudget budget;
    private final Supplier<Distribution> newDistribution;
    private final Map<String, Branch> topLevel = new LinkedHashMap<>();
    private final Map<String, Counter> counters = new LinkedHashMap<>();
    private long captures;

    private SampleTree(String label, SeriesBudget budget, Supplier<Distribution> newDistribution) {
        this.label = label;
        this.budget = budget;
        this.newDistribution = newDistribution;
    }

    /** Starts a tree whose memory is bounded however much is added. */
    public static SampleTree bounded(String label, SeriesBudget budget) {
        return new SampleTree(label, budget, budget::newDistribution);
    }

    /** Starts a tree that keeps every value of these counters. The caller bounds how much is added. */
    public static SampleTree exact(List<Counter> counters) {
        SampleTree tree = new SampleTree("", new SeriesBudget(Long.MAX_VALUE), Distribution::exact);
        tree.addCounters(counters);
        return tree;
    }

    /** Adds every counter and {@link SampleFigure} of a frame's samples. */
    public void add(Frame frame) {
        captures++;
        addCounters(frame.counters());
        List<SampleFigure> shown = SampleFigure.shownWith(frame.counters());
        FigureReader figures = new FigureReader().read(frame);
        @Nullable Branch[] branches = new Branch[frame.sampleCount()];
        for (int sample = 0; sample < branches.length; sample++) {
            Branch branch = branchOf(frame, sample, branches);
            if (branch != null) {
                branch.addCounters(frame, sample);
                for (SampleFigure figure : shown) {
                    Value.Status status = figures.status(figure, sample);
                    branch.add(figure.counter(), figures.value(figure, sample), status);
                    branch.addOwn(figure.counter(), figures.own(figure, sample), status);
                }
            }
        }
    }

    /** Returns a sample's branch and notes it in the array, which must have those of the samples before it. */
    private @Nullable Branch branchOf(Frame frame, int sample, @Nullable Branch[] branches) {
        int parent = frame.parent(sample);
        if (parent < 0 || branches[parent] != null) {
            branches[sample] = branch(parent < 0 ? null : branches[parent], frame.name(sample));
        }
        return branches[sample];
    }

    private void addCounters(List<Counter> enabled) {
        for (Counter counter : enabled) {
            if (!counters.containsKey(counter.name()) && budget.take()) {
                counters.put(counter.name(), counter);
            }
        }
    }

    /**
     * Returns a sample, which is added if it is new, or null if the budget has no room for it.
     *
     * @param parent the sample that it lies inside, or null for a top-level one
     */
    public @Nullable Branch branch(@Nullable Branch parent, String name) {
        Map<String, Branch> siblings = parent == null ? topLevel : parent.children;
        return siblings.computeIfAbsent(name, unused -> budget.take() ? new Branch(parent, name) : null);
    }

    /** Returns the label of the results, or an empty string for frames. */
    public String label() {
        return label;
    }

    /** Returns how many frames or sets of results were added. */
    public long captures() {
        return captures;
    }

    /** Returns the counters that any of them had, and then that of each {@link SampleFigure} shown with them. */
    public List<Counter> counters() {
        List<Counter> enabled = List.copyOf(counters.values());
        return Stream.concat(
                        enabled.stream(),
                        SampleFigure.shownWith(enabled).stream().map(SampleFigure::counter))
                .toList();
    }

    /** Returns the samples, each followed by those inside it. */
    public List<Branch> samples() {
        List<Branch> samples = new ArrayList<>();
        collect(topLevel, samples);
        return samples;
    }

    private static void collect(Map<String, Branch> siblings, List<Branch> samples) {
        for (Branch branch : siblings.values()) {
            samples.add(branch);
            collect(branch.children, samples);
        }
    }

    /** Returns the {@link Branch#path} of each sample of a frame that was added. */
    public String[] paths(Frame frame) {
        String[] paths = new String[frame.sampleCount()];
        @Nullable Branch[] branches = new Branch[paths.length];
        for (int sample = 0; sample < paths.length; sample++) {
            Branch branch = branchOf(frame, sample, branches);
            paths[sample] = branch == null ? frame.path(sample) : branch.path();
        }
        return paths;
    }

    /** Returns the sample that a path stands for; see {@link Branch#path}. */
    public Optional<Branch> find(String path) {
        Branch plain = find(topLevel, path);
        if (plain != null || !path.contains("\\/")) {
            return Optional.ofNullable(plain);
        }
        return samples().stream()
                .filter(sample -> sample.escapedPath().equals(path))
                .findFirst();
    }

    /** Reads each slash as a separator if that leads to a sample, and otherwise as part of a name. */
    private static @Nullable Branch find(Map<String, Branch> siblings, String path) {
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            Branch parent = siblings.get(path.substring(0, slash));
            Branch found = parent == null ? null : find(parent.children, path.substring(slash + 1));
            if (found != null) {
                return found;
            }
        }
        return siblings.get(path);
    }

    /** Returns a sample's busiest unit in words. */
    public Optional<String> busiestUnit(Branch sample) {
        List<Counter> all = List.copyOf(counters.values());
        return BusiestUnit.of(all, i -> sample.inclusive(all.get(i)));
    }

    /** One sample. */
    public final class Branch {
        private final @Nullable Branch parent;
        private final String name;
        private final Map<String, Branch> children = new LinkedHashMap<>();
        private final Map<String, Distribution> inclusive = new HashMap<>();
        private final Map<String, Distribution> own = new HashMap<>();
        private long appearances;
        private long runs;

        private Branch(@Nullable Branch parent, String name) {
            this.parent = parent;
            this.name = name;
        }

        private void addCounters(Frame frame, int sample) {
            appearances++;
            runs += frame.count(sample);
            List<Counter> enabled = frame.counters();
            for (int i = 0; i < enabled.size(); i++) {
                add(enabled.get(i), frame.value(sample, i), frame.status(sample, i));
                addOwn(enabled.get(i), frame.self(sample, i), frame.selfStatus(sample, i));
            }
        }

        /** Adds one value, children included, if the budget has room for its series. */
        public void add(Counter counter, double value, Value.Status status) {
            Distribution values =
                    inclusive.computeIfAbsent(counter.name(), unused -> budget.take() ? newDistribution.get() : null);
            if (values != null) {
                values.add(value, status);
            }
        }

        /** The room that the inclusive values took from the budget covers these too. */
        private void addOwn(Counter counter, double value, Value.Status status) {
            if (inclusive.containsKey(counter.name())) {
                own.computeIfAbsent(counter.name(), unused -> newDistribution.get())
                        .add(value, status);
            }
        }

        /** Returns its name. */
        public String name() {
            return name;
        }

        /** Returns the sample that it lies inside. */
        public Optional<Branch> parent() {
            return Optional.ofNullable(parent);
        }

        /** Returns its identity: the names from the top-level sample down to its own. */
        public List<String> names() {
            List<String> names = parent == null ? new ArrayList<>() : parent.names();
            names.add(name);
            return names;
        }

        /**
         * Returns its names joined by slashes. If that is also the path of a more deeply nested sample, each slash
         * within a name is written {@code \/}.
         */
        public String path() {
            List<String> names = names();
            String plain = String.join("/", names);
            boolean hasSlash = names.stream().anyMatch(each -> each.contains("/"));
            return !hasSlash || equals(find(topLevel, plain)) ? plain : escapedPath();
        }

        private String escapedPath() {
            return names().stream().map(each -> each.replace("/", "\\/")).collect(Collectors.joining("/"));
        }

        /** Returns how many samples it lies inside. */
        public int depth() {
            return parent == null ? 0 : parent.depth() + 1;
        }

        /** Returns how often it ran, on average, where it ran at all. */
        public double meanRuns() {
            return (double) runs / (double) appearances;
        }

        /** Returns a counter's values, children included; none if it was never enabled. */
        public Distribution inclusive(Counter counter) {
            return orEmpty(inclusive.get(counter.name()));
        }

        /** Returns a counter's values without the children. */
        public Distribution own(Counter counter) {
            return orEmpty(own.get(counter.name()));
        }

        private static Distribution orEmpty(@Nullable Distribution values) {
            return values == null ? new Distribution() : values;
        }
    }
}
