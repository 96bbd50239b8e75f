package io.github.gpa4j.agent.internal.probes;

import io.github.gpa4j.Backend;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.agent.internal.activity.ActivityLog;
import io.github.gpa4j.agent.internal.experiments.Experiments;
import io.github.gpa4j.agent.internal.game.GlApi;
import io.github.gpa4j.agent.internal.gpu.GpuSampler;
import io.github.gpa4j.agent.internal.link.Caller;
import io.github.gpa4j.agent.internal.link.TimingSchedule;
import io.github.gpa4j.agent.internal.passes.PassTracker;
import io.github.gpa4j.agent.internal.shared.options.AgentOptions;
import io.github.gpa4j.agent.internal.shared.options.Mode;
import io.github.gpa4j.agent.internal.state.ContextState;
import io.github.gpa4j.agent.internal.state.SubmittingDevice;
import io.github.gpa4j.agent.internal.vulkan.FrameSink;
import io.github.gpa4j.gl.GlBackend;
import io.github.gpa4j.report.internal.shared.AgentRecording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns buffer swaps into frames. Frame times and GPU counters follow one context, the {@link LeadContext}. */
public final class Frames implements FrameSink {
    private static final long SECOND = 1_000_000_000;

    /** Opening is slow, so a context that hops between threads must not have it done again and again. */
    private static final int MAX_OPENINGS = 8;

    private static final String DRAWS_NEED_GL = "Only a GL game can be sampled draw by draw, or experimented on.";

    private final AgentOptions options;
    private final AgentRecording recording;
    private final FunctionSlots slots;
    private final BooleanSupplier watching;
    private final Runnable betweenFrames;
    private final Consumer<String> note;
    private final LeadContext lead = new LeadContext();
    private final ActivityLog activity = new ActivityLog();
    private final TimingSchedule timing = new TimingSchedule();
    private final Experiments experiments;
    private final CounterChoice counters;
    private final AtomicLong framesUnread = new AtomicLong();
    private final AtomicBoolean drawsWanted = new AtomicBoolean();

    private volatile @Nullable Caller leadCaller;
    private volatile OptionalLong driverUsedBytes = OptionalLong.empty();
    private volatile boolean gpuOff;
    private final AtomicLong openingNanos = new AtomicLong();

    // Only the lead's thread uses these.
    private long index;
    private int openings;
    private boolean watchedFromStart = true;
    private long callsBefore;
    private long drawsBefore;
    private long nanosBefore;
    private long memoryAsked = System.nanoTime() - SECOND;
    private boolean captured;

    Frames(
            AgentOptions options,
            AgentRecording recording,
            FunctionSlots slots,
            BooleanSupplier watching,
            Runnable betweenFrames,
            Consumer<String> note,
            Consumer<String> outcome) {
        this.options = options;
        this.recording = recording;
        this.slots = slots;
        this.watching = watching;
        this.betweenFrames = betweenFrames;
        this.note = note;
        counters = new CounterChoice(options.counters());
        experiments = new Experiments(recording::experiments, outcome);
        if (options.experiments()) {
            experiments.request();
        }
    }

    /** Returns the library as opened on a thread's context, if that thread may call it now. */
    static @Nullable GpuSampler gpuOf(Caller caller) {
        return caller.capable() ? gpuOf(caller, caller.context()) : null;
    }

    /** Returns the library as this thread opened it on a context, which need not be current. */
    private static @Nullable GpuSampler gpuOf(Caller caller, ContextState context) {
        GpuSampler gpu = context.gpu;
        return gpu != null && gpu.belongsTo(caller.thread()) ? gpu : null;
    }

    private static boolean isUsable(Caller caller, ContextState context) {
        return context.device != null
                || (context.equals(caller.context()) && caller.capable() && context.takesQueries());
    }

    @Override
    public @Nullable ContextState leadContext() {
        return lead.get();
    }

    /** Returns the log of what the render thread does in each frame. */
    public ActivityLog activity() {
        return activity;
    }

    TimingSchedule timing() {
        return timing;
    }

    /** Returns whether a context's frames are the recorded ones, or may yet turn out to be. */
    boolean mayLead(ContextState context) {
        ContextState leading = lead.get();
        return leading == null || leading.equals(context) || leading.destroyed || context.gpu != null;
    }

    /** Asks for a frame draw by draw. */
    public void sampleNextFrameByDraw() {
        requireCountersOnGl(DRAWS_NEED_GL);
        drawsWanted.set(true);
    }

    /** Asks for a run of experiments, and returns false if there is one already. */
    public boolean requestExperiments() {
        requireCountersOnGl(DRAWS_NEED_GL);
        return experiments.request();
    }

    /** Returns a sentence on how the experiments stand, or nothing. */
    public String experimentsProgress() {
        return experiments.progress();
    }

    /** Returns the counters that are asked for. */
    public CounterChoice counters() {
        return counters;
    }

    /** Waits until other counters are read, and returns a sentence that names them. */
    public String changeCounters(List<String> names) {
        requireCountersOnGl("A Vulkan game's counters are set when its device is made. Restart it.");
        return counters.change(names);
    }

    private void requireCountersOnGl(String refusalOnVulkan) {
        if (options.counters().isEmpty() || gpuOff) {
            throw new IllegalStateException(
                    "No GPU counters are being read. Start the game with some, such as --counters GPUTime.");
        }
        ContextState leading = lead.get();
        if (leading != null && leading.device != null) {
            throw new IllegalStateException(refusalOnVulkan);
        }
    }

    /** Returns whether another frame may yet end, so that it is worth waiting for one. */
    public boolean mayGoOn() {
        ContextState context = lead.get();
        Caller caller = leadCaller;
        if (context == null
                || caller == null
                || context.destroyed
                || !caller.thread().isAlive()) {
            return false;
        }
        return Arrays.stream(caller.thread().getStackTrace())
                .noneMatch(frame -> frame.getClassName().equals("java.lang.Shutdown"));
    }

    /** Ends the GPU's part for good, reading the frames in flight if this is their thread. */
    public void stop() {
        gpuOff = true;
        Caller caller = Caller.current();
        caller.unwatched(() -> close(caller));
        ContextState leading = lead.get();
        if (leading != null && leading.device != null && gpuOf(caller, leading) != null) {
            caller.unwatched(() -> close(caller, leading));
        }
    }

    /** Returns for how long opening the library has held the game up. */
    long openingNanos() {
        return openingNanos.get();
    }

    OptionalLong driverUsedBytes() {
        return driverUsedBytes;
    }

    List<String> closingNotes() {
        List<String> notes = new ArrayList<>();
        long lost = framesUnread.get();
        if (lost > 0) {
            notes.add(lost + " frames have no GPU figures: they were dropped, or still on the GPU at the end.");
        }
        ContextState leading = lead.get();
        if (leading == null) {
            notes.add("No buffer swap was seen, so there are no frames, and no GPU counters were read.");
        } else if (leading.device != null) {
            if (drawsWanted.get() || options.drawByDraw() >= 0 || experiments.wanted()) {
                notes.add(DRAWS_NEED_GL);
            }
            return notes;
        } else if (drawsWanted.get() || (options.drawByDraw() >= 0 && !captured)) {
            notes.add("The frame to be sampled draw by draw was never reached.");
        }
        experiments.closingNote().ifPresent(notes::add);
        return notes;
    }

    void endSamples(Caller caller) {
        GpuSampler gpu = gpuOf(caller);
        if (gpu != null) {
            gpu.endDraw();
            caller.context().samples.endAll();
        }
    }

    /** Call while a context is sure to be current: before a swap, or before another takes its place. */
    void measureWindow(Caller caller) {
        GlApi gl = caller.api();
        ContextState context = caller.context();
        if (gl != null && context.takesQueries() && context.standInFor == null && !context.destroyed) {
            lead.measureWindow(context, gl);
        }
    }

    /** Call before a context's buffers are swapped. It need not be current. */
    @Override
    public void beginSwap(Caller caller, ContextState context) {
        endSamples(caller);
        measureWindow(caller);
        GpuSampler gpu = gpuOf(caller, context);
        if (gpu != null) {
            gpu.beginSwap();
        }
    }

    /** Call after {@link #beginSwap}, when every sample has ended. */
    void drawOverlay(Caller caller, ContextState context, OverlayKey key) {
        GpuSampler gpu = options.overlay() ? gpuOf(caller, context) : null;
        if (gpu != null && isUsable(caller, context) && key.showsOverlay(context.handle)) {
            gpu.drawOverlay();
        }
    }

    void release(Caller caller) {
        GpuSampler gpu = gpuOf(caller);
        if (gpu != null) {
            gpu.release();
        }
    }

    void close(Caller caller) {
        if (gpuOf(caller) != null) {
            close(caller, caller.context());
        }
    }

    @Override
    public void close(Caller caller, ContextState context) {
        GpuSampler gpu = context.gpu;
        if (gpu != null && gpu.belongsTo(caller.thread())) {
            context.gpu = null;
            gpu.close();
        } else if (gpu != null && context.device != null) {
            context.gpu = null;
            gpu.closeElsewhere();
        }
    }

    @Override
    public void swapped(Caller caller, ContextState context) {
        long now = System.nanoTime();
        long start = context.frameStart;
        context.frameStart = now;
        caller.counts().countFrame();
        if (!lead.swapped(context, start, now)) {
            if (isUsable(caller, context)) {
                close(caller, context);
            }
            return;
        }
        GpuSampler opened = context.gpu;
        if (context.device != null
                && opened != null
                && (!opened.belongsTo(caller.thread()) || opened.frame() != index)) {
            // It was opened before it was known which thread presents, or while another context led.
            close(caller, context);
        }
        Caller.favour(caller);
        recordSwap(caller, context.device, start, now, gpuOf(caller, context));
        timing.endFrame(caller, now - start);
        context.objects.framesEnded(index);
        context.pendingSwaps++;
        boolean usable = isUsable(caller, context);
        if (usable) {
            endGpuFrames(caller, context);
        }
        betweenFrames.run();
        watchedFromStart = watching.getAsBoolean();
        if (context.passes != null) {
            context.passes.nextFrame(now - start, watchedFromStart, timing.timesAll(), timing.timesNext());
        }
        if (usable) {
            beginFrame(caller, context, now);
        }
    }

    /** Tells the GPU's reader of swaps that came while the current context was released or in a display list. */
    void catchUp(Caller caller) {
        ContextState context = caller.context();
        if (context.pendingSwaps > 0 && isUsable(caller, context)) {
            endGpuFrames(caller, context);
            if (context.equals(lead.get())) {
                beginFrame(caller, context, System.nanoTime());
            }
        }
    }

    private static void endGpuFrames(Caller caller, ContextState context) {
        GpuSampler gpu = gpuOf(caller, context);
        for (int swap = 0; gpu != null && swap < context.pendingSwaps; swap++) {
            gpu.endFrame();
        }
        context.pendingSwaps = 0;
    }

    private void recordSwap(
            Caller caller, @Nullable SubmittingDevice device, long start, long now, @Nullable GpuSampler gpu) {
        long calls = slots.allCalls(caller.counts());
        long draws = device == null ? caller.counts().draws().total() : device.drawsSubmitted();
        long nanos = caller.insideNanos();
        boolean sameThread = leadCaller == null || caller.equals(leadCaller);
        boolean whole = sameThread && options.filter().takesAll();
        boolean watched = watchedFromStart && watching.getAsBoolean();
        boolean disturbed = gpu != null && gpu.slowsFrame();
        long frameDraws = sameThread ? draws - drawsBefore : -1;
        long glNanos = whole && options.mode() != Mode.COUNT && timing.timesAll() ? nanos - nanosBefore : -1;
        if (options.mode() != Mode.COUNT) {
            activity.endFrame(index, now - start, glNanos, frameDraws, watched && !disturbed);
        }
        if (watched) {
            // The first swap ends the game's loading, which is no frame time.
            boolean startUp = index == 0;
            recording.swap(
                    index,
                    start,
                    now - start,
                    whole ? calls - callsBefore : -1,
                    frameDraws,
                    glNanos,
                    gpu == null ? -1 : gpu.busyNanos(),
                    disturbed || startUp);
        }
        if (gpu != null) {
            gpu.frameTook(now - start);
        }
        index++;
        leadCaller = caller;
        callsBefore = calls;
        drawsBefore = draws;
        nanosBefore = nanos;
    }

    private void beginFrame(Caller caller, ContextState context, long now) {
        GpuSampler gpu = gpuOf(caller, context);
        if (gpu == null && !gpuOff && !context.destroyed) {
            gpu = open(context, context.device == null ? caller.api() : null);
        }
        if (gpu == null) {
            return;
        }
        if (counters.applyTo(gpu, index)) {
            // The change waits for the frames in flight, which would look like a hitch of the game's.
            long spent = System.nanoTime() - now;
            context.frameStart += spent;
            openingNanos.addAndGet(spent);
        }
        if (options.memory() && now - memoryAsked >= SECOND) {
            memoryAsked = now;
            driverUsedBytes = gpu.usedBytes();
        }
        if (index == options.drawByDraw()) {
            drawsWanted.set(true);
        }
        if (drawsWanted.get() && context.device == null && gpu.captureDraws(index)) {
            drawsWanted.set(false);
            captured = true;
        }
        if (experiments.wanted() && context.device == null && watchedFromStart) {
            gpu.beginExperiments(experiments, caller.api() == GlApi.DESKTOP);
        }
        gpu.beginFrame(watchedFromStart);
        PassTracker passes = context.passes;
        if (passes != null && gpu.isExperiment()) {
            passes.leaveOutFrame();
        }
    }

    private @Nullable GpuSampler open(ContextState context, @Nullable GlApi gl) {
        if (context.gpu != null) {
            context.gpu.abandon();
            context.gpu = null;
        }
        if (openings++ == MAX_OPENINGS) {
            giveUp("the frames keep moving between threads or contexts, or the game keeps making up query names.");
            return null;
        }
        try {
            long began = System.nanoTime();
            if (gl == GlApi.DESKTOP && !options.counters().isEmpty()) {
                context.queryNames.setAsideForGame();
            }
            GpuSampler gpu = newSampler(context, index, began);
            lead.swapped(context, context.frameStart, context.frameStart);
            return gpu;
        } catch (IllegalArgumentException | IllegalStateException | GpaException failure) {
            giveUp(String.valueOf(failure.getMessage()));
            return null;
        }
    }

    @Override
    public void openEarly(ContextState device) {
        try {
            newSampler(device, 0, System.nanoTime());
        } catch (IllegalArgumentException | IllegalStateException | GpaException failure) {
            // If this device goes on to present, opening fails again, and that is reported.
        }
    }

    private GpuSampler newSampler(ContextState context, long frame, long began) {
        SubmittingDevice device = context.device;
        Backend backend = device == null ? GlBackend.current() : device.backend();
        if (backend == null) {
            throw new GpaException("the Vulkan instance or device was not made through LWJGL.");
        }
        GpuSampler gpu = new GpuSampler(
                backend, options, counters.names(), frame, context.samples, recording, framesUnread, note);
        context.gpu = gpu;
        // Opening takes long enough to look like a hitch of the game's.
        long spent = System.nanoTime() - began;
        context.frameStart += spent;
        openingNanos.addAndGet(spent);
        return gpu;
    }

    private void giveUp(String reason) {
        gpuOff = true;
        note.accept("GPU counters and the driver's memory figure are off: " + reason);
    }
}
