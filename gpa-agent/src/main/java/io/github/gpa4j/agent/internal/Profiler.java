package io.github.gpa4j.agent.internal;

import io.github.gpa4j.agent.internal.activity.ActivitySampler;
import io.github.gpa4j.agent.internal.link.Caller;
import io.github.gpa4j.agent.internal.link.Probe;
import io.github.gpa4j.agent.internal.link.Site;
import io.github.gpa4j.agent.internal.probes.Probes;
import io.github.gpa4j.agent.internal.shared.control.ControlAction;
import io.github.gpa4j.agent.internal.shared.control.ControlServer;
import io.github.gpa4j.agent.internal.shared.options.AgentOptions;
import io.github.gpa4j.agent.internal.shared.options.CounterNames;
import io.github.gpa4j.agent.internal.shared.options.Mode;
import io.github.gpa4j.report.internal.shared.AgentRecording;
import io.github.gpa4j.report.internal.shared.calls.AgentStatus;
import io.github.gpa4j.report.internal.shared.calls.CallSummary;
import io.github.gpa4j.report.internal.shared.calls.FunctionCalls;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One profiled run, from the game's first use of LWJGL to its exit. */
final class Profiler {
    private static final long TICK_MILLIS = 250;
    private static final int TICKS_PER_MEMORY_POINT = 4;
    private static final int TICKS_PER_TOTAL = 20;

    private final AgentOptions options;
    private final Consumer<Throwable> fault;
    private final AgentRecording recording;
    private final Probes probes;
    private final ActivitySampler sampler;
    private final Intervals intervals = new Intervals(this::totals);
    private final BetweenFrames betweenFrames = new BetweenFrames(Duration.ofSeconds(1));
    private final Notes notes = new Notes();
    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(work -> daemon(work, "gpa4j-timer"));
    private @Nullable ControlServer control;
    private @Nullable Path file;
    private volatile boolean controlledByHand;
    private volatile boolean stopped;
    private long ticks;
    private String announcedProgress = "";

    Profiler(AgentOptions options, Consumer<Throwable> fault) {
        this.options = options;
        this.fault = fault;
        recording = openRecording(options.out());
        probes = new Probes(
                options, recording, intervals::watching, betweenFrames::reached, this::note, this::noteOutcome);
        sampler = new ActivitySampler(probes.frames().activity(), intervals::watching, recording::activity, notes::add);
    }

    private AgentRecording openRecording(@Nullable Path wanted) {
        try {
            AgentRecording opened = AgentRecording.open(wanted);
            file = wanted;
            return opened;
        } catch (IOException failure) {
            if (wanted == null) {
                throw new UncheckedIOException(failure);
            }
            note(failure.getMessage() + " There will be a summary only.");
            return openRecording(null);
        }
    }

    void start() {
        if (!options.paused() && options.delay().isZero()) {
            intervals.resume();
        } else if (!options.paused()) {
            schedule(options.delay(), this::resume);
        }
        options.duration().ifPresent(length -> schedule(options.delay().plus(length), this::pause));
        var unused = timer.scheduleWithFixedDelay(guarded(this::tick), TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
        if (options.mode() != Mode.COUNT) {
            daemon(sampler, "gpa4j-sampler").start();
        }
        announce();
        long pid = ProcessHandle.current().pid();
        try {
            ControlServer server = ControlServer.open(pid, this::obey);
            control = server;
            daemon(server::serve, "gpa4j-control").start();
        } catch (IOException | UnsupportedOperationException failure) {
            note("gpa control cannot reach this process: " + failure.getMessage());
        }
        Console.say("profiling process " + pid + ": " + options.describe() + "; "
                + (file == null ? "summary only" : "recording to " + file) + ".");
    }

    Probe probe(Site site) {
        return probes.of(site);
    }

    /** Keeps what was measured before a fault, and measures no more. */
    void detached() {
        stopped = true;
        intervals.pause();
        sampler.stop();
        notes.add("The agent detached after an internal fault; the figures end there.");
        probes.frames().stop();
    }

    /** Prints the summary and closes the recording. The game may still be drawing. */
    void finish() {
        Callable<Optional<Intervals.Stretch>> stop = () -> {
            probes.frames().stop();
            return intervals.pause();
        };
        boolean drawing = !stopped && probes.frames().mayGoOn();
        stopped = true;
        timer.shutdown();
        if (control != null) {
            control.close();
        }
        synchronized (this) {
            Optional<Intervals.Stretch> last = drawing ? betweenFrames.call(stop) : intervals.pause();
            sampler.stop();
            probes.closingNotes().forEach(notes::add);
            if (intervals.number() == 0) {
                notes.add("The game ended before the agent began to watch.");
            } else if (intervals.number() > 1) {
                last.ifPresent(stretch -> recording.interval(summary(stretch)));
            }
            probes.flushTrace(true);
            probes.recordMemory();
            probes.recordPasses();
            recording.total(summary(intervals.total()));
            Console.print(options.full() ? recording.finish() : recording.finishWithScreen());
        }
    }

    private synchronized String obey(ControlAction action, List<String> counters) {
        if (stopped) {
            throw new IllegalStateException("The agent in this process has stopped.");
        }
        controlledByHand |= action == ControlAction.PAUSE || action == ControlAction.RESUME;
        String answer =
                switch (action) {
                    case PAUSE -> pause();
                    case RESUME -> resume();
                    case RESET -> reset();
                    case STATUS ->
                        intervals
                                .running()
                                .map(stretch -> recording.text(summary(stretch)))
                                .orElse("Paused.");
                    case DRAWS -> draws();
                    case EXPERIMENTS -> experiments();
                    case COUNTERS -> changeCounters(counters);
                };
        announce();
        return answer;
    }

    private String draws() {
        probes.frames().sampleNextFrameByDraw();
        return "The next frame is sampled draw by draw; the figures go into the summary and the recording.";
    }

    private synchronized void announce() {
        announcedProgress = probes.frames().experimentsProgress();
        recording.status(AgentStatus.here(
                intervals.watching(), probes.frames().counters().names(), announcedProgress));
    }

    private String changeCounters(List<String> counters) {
        try {
            CounterNames.check(counters, options.definitions());
        } catch (IllegalArgumentException unknown) {
            throw new IllegalStateException(unknown.getMessage(), unknown);
        }
        String outcome = probes.frames().changeCounters(counters);
        noteOutcome(outcome);
        return outcome;
    }

    private String reset() {
        String ended = publish(betweenFrames.call(intervals::reset));
        beginInterval();
        recording.total(summary(intervals.total()));
        return ended + "The totals start again from zero.";
    }

    private void beginInterval() {
        intervals.running().ifPresent(stretch -> recording.beginInterval(stretch.startNanos()));
    }

    private String experiments() {
        if (!probes.frames().requestExperiments()) {
            return "Experiments have been asked for already, and have not ended yet.";
        }
        return "Experiments begin " + (intervals.watching() ? "now" : "when you resume")
                + " and take up to 1,200 frames. Hold the scene still. The figures go into the summary and the"
                + " recording.";
    }

    private String pause() {
        return intervals.watching() ? publish(betweenFrames.call(intervals::pause)) + "Paused." : "Already paused.";
    }

    private String resume() {
        boolean began = betweenFrames.call(intervals::resume);
        if (began) {
            beginInterval();
        }
        return "Interval " + intervals.number() + (began ? " has begun." : " is already running.");
    }

    private String publish(Optional<Intervals.Stretch> ended) {
        if (ended.isEmpty()) {
            return "";
        }
        CallSummary summary = summary(ended.get());
        recording.interval(summary);
        String text = recording.text(summary).stripTrailing() + System.lineSeparator();
        Console.print(text);
        return text;
    }

    private synchronized void tick() {
        if (stopped) {
            return;
        }
        ticks++;
        probes.flushTrace(false);
        if (!probes.frames().experimentsProgress().equals(announcedProgress)) {
            announce();
        }
        if (ticks % TICKS_PER_MEMORY_POINT == 0) {
            probes.recordMemory();
        }
        // The first come early, for the sake of the live page.
        if (ticks % TICKS_PER_TOTAL == 0 || ticks == 2 * TICKS_PER_MEMORY_POINT) {
            announce();
            probes.recordPasses();
            recording.total(summary(intervals.total()));
        }
    }

    private Totals totals() {
        return new Totals(
                Caller.sumOfAll(), probes.aliveNanos(), probes.errors().counts());
    }

    private CallSummary summary(Intervals.Stretch stretch) {
        Totals totals = stretch.totals();
        List<String> said = new ArrayList<>(List.of(CallSummary.MODES + options.modes() + "."));
        if (!options.schedule().isEmpty()) {
            said.add("Schedule: " + options.schedule() + ".");
        }
        if (!options.filter().takesAll()) {
            said.add("A filter is on, so the time inside calls is that of the listed functions alone.");
        }
        List<FunctionCalls> functions = probes.functions(totals.counts());
        if (functions.stream().anyMatch(FunctionCalls::estimated)) {
            said.add("Cheap calls were timed in some frames only, so their times are estimates. --mode time is exact.");
        }
        said.addAll(notes.all());
        return new CallSummary(
                stretch.label(),
                stretch.startNanos(),
                Math.max(0, totals.aliveNanos()),
                totals.counts().frames(),
                options.mode() != Mode.COUNT,
                functions,
                totals.counts().draws().rows(),
                probes.errors().rows(totals.errors()),
                said);
    }

    /** Says something now, and again beside the figures. */
    private void note(String sentence) {
        if (notes.add(sentence)) {
            Console.say(sentence);
        }
    }

    private void noteOutcome(String sentence) {
        if (notes.addOutcome(sentence)) {
            Console.say(sentence);
        }
    }

    private void schedule(Duration wait, Supplier<String> action) {
        Runnable unlessOverruled = () -> {
            synchronized (this) {
                if (!controlledByHand && !stopped) {
                    var unused = action.get();
                    announce();
                }
            }
        };
        var unused = timer.schedule(guarded(unlessOverruled), wait.toMillis(), TimeUnit.MILLISECONDS);
    }

    private Runnable guarded(Runnable work) {
        return () -> {
            try {
                work.run();
            } catch (RuntimeException | Error failure) {
                fault.accept(failure);
            }
        };
    }

    private Thread daemon(Runnable work, String name) {
        Thread thread = new Thread(guarded(work), name);
        thread.setDaemon(true);
        thread.setContextClassLoader(Profiler.class.getClassLoader());
        return thread;
    }
}
