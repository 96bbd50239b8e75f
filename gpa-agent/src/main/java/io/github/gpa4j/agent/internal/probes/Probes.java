package io.github.gpa4j.agent.internal.probes;

import io.github.gpa4j.agent.internal.link.CallCounts;
import io.github.gpa4j.agent.internal.link.Probe;
import io.github.gpa4j.agent.internal.link.Site;
import io.github.gpa4j.agent.internal.memory.ObjectTable;
import io.github.gpa4j.agent.internal.passes.PassCatalog;
import io.github.gpa4j.agent.internal.programs.ProgramCatalog;
import io.github.gpa4j.agent.internal.shared.options.AgentOptions;
import io.github.gpa4j.agent.internal.shared.options.Mode;
import io.github.gpa4j.agent.internal.state.Contexts;
import io.github.gpa4j.agent.internal.trace.Tracer;
import io.github.gpa4j.agent.internal.vulkan.VulkanProbes;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.report.internal.shared.AgentRecording;
import io.github.gpa4j.report.internal.shared.calls.FunctionCalls;
import io.github.gpa4j.report.internal.shared.passes.PassList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts together the probe of each call site from the features that are on. */
public final class Probes {
    private final AgentOptions options;
    private final AgentRecording recording;
    private final FunctionSlots slots = new FunctionSlots();
    private final Contexts contexts = new Contexts();
    private final ErrorLog errors = new ErrorLog();
    private final DrawProbes draws = new DrawProbes(slots);
    private final MemoryProbes memory = new MemoryProbes(this::recordMemory);
    private final SampleProbes samples;
    private final PassCatalog passes;
    private final StateProbes state;
    private final ProgramProbes programs;
    private final WorkProbes work;
    private final QueryProbes queries;
    private final StallProbes stalls;
    private final Frames frames;
    private final ContextProbes windows;
    private final Tracer tracer;
    private final BooleanSupplier watching;
    private final Consumer<String> note;

    /** Made at the first Vulkan call, since its classes cannot load without LWJGL's Vulkan binding. */
    private volatile @Nullable VulkanProbes vulkan;

    /**
     * Sets up the features.
     *
     * @param betweenFrames run on the render thread after each frame
     * @param note takes sentences that the user should see
     */
    public Probes(
            AgentOptions options,
            AgentRecording recording,
            BooleanSupplier watching,
            Runnable betweenFrames,
            Consumer<String> note,
            Consumer<String> outcome) {
        this.options = options;
        this.recording = recording;
        this.watching = watching;
        this.note = note;
        frames = new Frames(options, recording, slots, watching, betweenFrames, note, outcome);
        samples = new SampleProbes(frames);
        boolean timed = options.mode() != Mode.COUNT && options.filter().takesAll();
        ProgramCatalog programCatalog = new ProgramCatalog(recording::program);
        passes = new PassCatalog(timed);
        state = new StateProbes(timed);
        programs = new ProgramProbes(programCatalog);
        work = new WorkProbes(frames, passes, programCatalog, timed);
        queries = new QueryProbes(frames);
        stalls = new StallProbes(frames.activity());
        windows = new ContextProbes(contexts, frames);
        tracer = new Tracer(options.traceLimit(), watching, note);
    }

    public Probe of(Site site) {
        if (site.function().startsWith("vk")) {
            return ofVulkan(site);
        }
        Probe probe = new Probe();
        Optional<WindowFunction> window = WindowFunction.named(site.function());
        boolean gl = window.isEmpty() && site.function().startsWith("gl");
        boolean swap = window.filter(function -> function.role() == WindowFunction.Role.SWAP)
                .isPresent();
        boolean listed = (gl || swap) && options.filter().takes(site.function());
        if (listed) {
            count(site, probe);
        }
        // The order is that of the observers: an error is taken before the agent makes any GL call of its own.
        if (gl) {
            draws.attach(site, probe);
        }
        if (gl && options.errors()) {
            errors.attach(site, probe, listed ? watching : () -> false);
        }
        if (listed && options.mode() == Mode.TRACE) {
            tracer.attach(site, probe);
        }
        if (gl && listed && options.mode() != Mode.COUNT) {
            stalls.attach(site, probe);
        }
        if (gl && options.memory()) {
            memory.attach(site, probe);
        }
        if (gl && !options.counters().isEmpty()) {
            queries.attach(site, probe);
            samples.attach(site, probe);
            state.attach(site, probe);
            programs.attach(site, probe);
            work.attach(site, probe);
        }
        if (!gl) {
            window.ifPresentOrElse(
                    function -> windows.attach(function, site, probe), () -> windows.attachNotice(site, probe));
        }
        return probe;
    }

    private void count(Site site, Probe probe) {
        probe.count(slots.of(site.function()), options.mode() != Mode.COUNT);
        if (options.mode() == Mode.AUTO && !StallProbes.canStall(site)) {
            frames.timing().include(probe);
        }
    }

    private synchronized Probe ofVulkan(Site site) {
        Probe probe = new Probe();
        if (options.filter().takes(site.function())) {
            count(site, probe);
            if (options.mode() == Mode.TRACE) {
                tracer.attach(site, probe);
            }
            if (options.mode() != Mode.COUNT) {
                stalls.attach(site, probe);
            }
        }
        VulkanProbes features =
                vulkan == null ? new VulkanProbes(options, contexts, frames, this::recordMemory, note) : vulkan;
        vulkan = features;
        features.attach(site, probe);
        return probe;
    }

    /** Returns for how long the game has had a context, less the agent's set-up on the render thread. */
    public long aliveNanos() {
        return contexts.aliveNanos() - frames.openingNanos();
    }

    public ErrorLog errors() {
        return errors;
    }

    public Frames frames() {
        return frames;
    }

    public List<FunctionCalls> functions(CallCounts counts) {
        List<String> functions = slots.functions();
        return IntStream.range(0, functions.size())
                .filter(slot -> counts.calls(slot) > 0 && options.filter().takes(functions.get(slot)))
                .mapToObj(slot -> new FunctionCalls(
                        functions.get(slot),
                        counts.calls(slot),
                        counts.nanos(slot),
                        frames.timing().isEstimated(slot)))
                .toList();
    }

    public void flushTrace(boolean last) {
        tracer.flush(recording, last);
    }

    public PassCatalog passes() {
        return passes;
    }

    public void recordPasses() {
        PassList soFar = passes.list();
        if (!soFar.passes().isEmpty()) {
            recording.passes(soFar);
        }
    }

    public void recordMemory() {
        if (options.memory()) {
            recording.memory(ObjectTable.census(contexts.tables(), frames.driverUsedBytes()));
        }
    }

    /** Returns what can be said only of the whole run. */
    public List<String> closingNotes() {
        List<String> notes = new ArrayList<>(frames.closingNotes());
        if (contexts.mostAlive() == 0) {
            notes.add("The program used LWJGL, but no OpenGL context or Vulkan device.");
        } else if (contexts.mostAlive() > 1) {
            notes.add(contexts.mostAlive() + " contexts were in use at once. Calls, draws and buffer swaps are those of"
                    + " all together; frame times and GPU counters follow one context.");
        }
        if (contexts.tables().stream().anyMatch(ObjectTable::overflowed)) {
            notes.add("The game had more objects at once than the agent has room for, so memory figures are too low.");
        }
        Optional.ofNullable(vulkan).map(VulkanProbes::closingNotes).ifPresent(notes::addAll);
        List<String> called = slots.functions();
        options.filter().include().stream()
                .filter(pattern -> called.stream().noneMatch(function -> Names.matches(pattern, function)))
                .forEach(pattern -> notes.add("No listed function fits '" + pattern + "'; check its spelling."));
        return notes;
    }
}
