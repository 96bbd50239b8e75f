package io.github.gpa4j.internal.frames;

import io.github.gpa4j.FrameOptions;
import io.github.gpa4j.internal.counters.AvailableCounter;
import io.github.gpa4j.internal.evaluation.Evaluation;
import io.github.gpa4j.internal.planning.Need;
import io.github.gpa4j.internal.planning.PlannedSet;
import io.github.gpa4j.internal.planning.Readout;
import io.github.gpa4j.internal.planning.Route;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.RawCounter;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Makes the kinds of frame for a counter set. A counter whose inputs no one frame reads, or that needs an undisturbed
 * time beside hardware events, takes the others from earlier frames.
 */
final class SchedulePlanner {
    /** The source of a time that comes from a plain frame; any other source is a hardware pass's number. */
    private static final int PLAIN = -1;

    /** Each pass that works a counter out holds all its inputs, so one that spans many passes gets only so many. */
    private static final int MAX_TURNS_FOR_A_COUNTER = 16;

    private final PlannedSet counters;
    private final boolean hasPlainFrames;
    private final Set<Query> queries = EnumSet.noneOf(Query.class);
    private final List<List<Need>> passes;
    private final Map<Source, Integer> kept = new LinkedHashMap<>();
    /** For each counter, the pass that each of its events is read in for it. */
    private final List<Map<Event, Integer>> passOf = new ArrayList<>();
    /** For each counter, the passes that work it out. */
    private final List<Set<Integer>> dueIn = new ArrayList<>();

    SchedulePlanner(PlannedSet counters, FrameOptions options) {
        this.counters = counters;
        passes = counters.hardwarePasses();
        hasPlainFrames = options.hardwareInterval() > 1;
        for (AvailableCounter counter : counters.offered()) {
            queries.addAll(counter.queries());
            passOf.add(new HashMap<>());
            dueIn.add(new HashSet<>());
        }
        for (int pass = 0; pass < passes.size(); pass++) {
            for (Need need : passes.get(pass)) {
                for (Event event : need.events()) {
                    passOf.get(need.counter()).putIfAbsent(event, pass);
                }
                if (dueIn.get(need.counter()).size() < MAX_TURNS_FOR_A_COUNTER) {
                    dueIn.get(need.counter()).add(pass);
                }
            }
        }
        // The timeline and the verdict need times, whichever counters are enabled.
        if (counters.selections().canTime()) {
            queries.add(Query.TIME);
        }
    }

    /** Returns the plain pass, and then the hardware passes. */
    List<ScheduledPass> plan() {
        List<Draft> drafts = new ArrayList<>();
        for (int pass = PLAIN; pass < passes.size(); pass++) {
            drafts.add(new Draft(pass));
        }
        return drafts.stream().map(Draft::finish).toList();
    }

    /** Returns the layout of the inputs that are kept between frames. Call it after {@link #plan}. */
    Evaluation keptLayout() {
        return new Evaluation(kept.keySet().stream().map(Source::raw).toList(), List.of());
    }

    private static boolean isTime(RawCounter raw) {
        return raw instanceof Query query && query.isTime();
    }

    private record Source(RawCounter raw, int pass) {}

    private final class Draft {
        private final int pass;
        private final List<Event> events;
        private final List<RawCounter> inputs = new ArrayList<>(queries);
        private final Map<RawCounter, Integer> read = new HashMap<>();
        private final Map<Source, ScheduledPass.Transfer> takes = new LinkedHashMap<>();
        private final List<Evaluation.Output> outputs = new ArrayList<>();
        private final int[] outputOf = new int[counters.offered().size()];

        Draft(int pass) {
            this.pass = pass;
            events = pass == PLAIN ? List.of() : Need.eventsOf(passes.get(pass));
            inputs.addAll(events);
            for (RawCounter input : inputs) {
                read.put(input, read.size());
            }
            for (int i = 0; i < outputOf.length; i++) {
                outputOf[i] = isDue(i) ? addOutput(i) : Readout.ABSENT;
            }
        }

        private boolean isDue(int counter) {
            return read.keySet().containsAll(counters.offered().get(counter).events())
                    || dueIn.get(counter).contains(pass);
        }

        private int addOutput(int number) {
            AvailableCounter counter = counters.offered().get(number);
            Map<RawCounter, Integer> inputOf = new HashMap<>();
            for (RawCounter raw : counter.term().inputs()) {
                if (isTime(raw) && counter.intrusive() && hasPlainFrames) {
                    inputOf.put(raw, take(new Source(raw, PLAIN)));
                } else if (raw instanceof Event event && !read.containsKey(raw)) {
                    inputOf.put(
                            raw,
                            take(new Source(
                                    raw,
                                    Objects.requireNonNull(passOf.get(number).get(event)))));
                } else {
                    inputOf.put(raw, read.get(raw));
                }
            }
            outputs.add(new Evaluation.Output(counter.term(), counter.unit(), inputOf));
            return outputs.size() - 1;
        }

        private int take(Source source) {
            int place = kept.computeIfAbsent(source, unused -> kept.size());
            return takes.computeIfAbsent(source, unused -> {
                        inputs.add(source.raw());
                        return new ScheduledPass.Transfer(inputs.size() - 1, place);
                    })
                    .input();
        }

        /** Waits for every draft, since only then is it known what the others take from this one. */
        ScheduledPass finish() {
            Readout readout = new Readout(counters.index(), new Evaluation(inputs, outputs), outputOf);
            ScheduledPass.Transfer[] gives = kept.entrySet().stream()
                    .filter(entry -> entry.getKey().pass() == pass)
                    .map(entry -> new ScheduledPass.Transfer(
                            inputs.indexOf(entry.getKey().raw()), entry.getValue()))
                    .toArray(ScheduledPass.Transfer[]::new);
            int[] disturbed = IntStream.range(0, pass == PLAIN ? 0 : queries.size())
                    .filter(input -> isTime(inputs.get(input)))
                    .toArray();
            return new ScheduledPass(
                    new Route(counters.selections().of(queries, events), readout, read),
                    pass != PLAIN,
                    read.getOrDefault(Query.TIME, Route.UNUSED),
                    disturbed,
                    gives,
                    takes.values().toArray(ScheduledPass.Transfer[]::new));
        }
    }
}
