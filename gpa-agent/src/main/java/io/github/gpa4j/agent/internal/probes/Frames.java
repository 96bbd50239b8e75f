package io.github.gpa4j.agent.internal.probes;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.agent.internal.gpu.GpuSampler;
import io.github.gpa4j.agent.internal.link.Caller;
import io.github.gpa4j.agent.internal.shared.options.AgentOptions;
import io.github.gpa4j.agent.internal.shared.options.Mode;
import io.github.gpa4j.agent.internal.state.ContextState;
import io.github.gpa4j.report.internal.shared.AgentRecording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns buffer swaps into frames. Frame times and GPU counters follow one context, the lead: the first that swaps, for
 * as long as it goes on swapping.
 */
public final class Frames {
    private static final long SECOND = 1_000_000_000;

    /** Opening is slow, so a context that hops between threads must not have it done again and again. */
    private static final int MAX_OPENINGS = 8;

    private final AgentOptions options;
    private final AgentRecording recording;
    private final FunctionSlots slots;
    private final BooleanSupplier watching;
    private final Runnable betweenFrames;
    private final Consumer<String> note;
    private final List<GpuSampler> opened = new CopyOnWriteArrayList<>();
    private final AtomicBoolean drawsWanted = new AtomicBoolean();

    private volatile @Nullable ContextState lead;
    private volatile @Nullable Caller leadCaller;
    private volatile long leadSwapped;
    private volatile OptionalLong driverUsedBytes = OptionalLong.empty();
    private volatile boolean gpuOff;
    private final AtomicLong openingNanos = new AtomicLong();

    // Only the lead's thread uses these.
    private long index;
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
            Consumer<String> note) {
        this.options = options;
        this.recording = recording;
        this.slots = slots;
        this.watching = watching;
        this.betweenFrames = betweenFrames;
        this.note = note;
    }

    /** Returns the library as opened on a thread's context, if that thread may call it now. */
    static @Nullable GpuSampler gpuOf(Caller caller) {
        GpuSampler gpu = caller.context().gpu;
        return gpu != null && caller.capable() && gpu.belongsToThisThread() ? gpu : null;
    }

    /** Asks for a frame draw by draw. */
    public void sampleNextFrameByDraw() {
        if (options.counters().isEmpty() || gpuOff) {
            throw new IllegalStateException(
                    "No GPU counters are being read. Start the game with some, such as --counters GPUTime.");
        }
        drawsWanted.set(true);
    }

    /** Returns whether another frame may yet end, so that it is worth waiting for one. */
    public boolean mayGoOn() {
        ContextState context = lead;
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
        long lost = opened.stream().mapToLong(GpuSampler::framesLost).sum();
        if (lost > 0) {
            notes.add(lost + " frames have no GPU figures: they were dropped, or still on the GPU at the end.");
        }
        if (lead == null) {
            notes.add("No buffer swap was seen, so there are no frames, and no GPU counters were read.");
        } else if (drawsWanted.get() || (options.drawByDraw() >= 0 && !captured)) {
            notes.add("The frame to be sampled draw by draw was never reached.");
        }
        return notes;
    }

    void endSamples(Caller caller) {
        GpuSampler gpu = gpuOf(caller);
        if (gpu != null) {
            gpu.endDraw();
            caller.context().samples.endAll();
        }
    }

    void beginSwap(Caller caller) {
        endSamples(caller);
        GpuSampler gpu = gpuOf(caller);
        if (gpu != null) {
            gpu.beginSwap();
        }
    }

    void release(Caller caller) {
        GpuSampler gpu = gpuOf(caller);
        if (gpu != null) {
            gpu.release();
        }
    }

    void close(Caller caller) {
        GpuSampler gpu = gpuOf(caller);
        if (gpu != null) {
            caller.context().gpu = null;
            gpu.close();
        }
    }

    void swapped(Caller caller) {
        long now = System.nanoTime();
        ContextState context = caller.context();
        long start = context.frameStart;
        context.frameStart = now;
        caller.tally().countFrame();
        if (!context.equals(lead) && !takeLead(context, now)) {
            close(caller);
            return;
        }
        leadSwapped = now;
        Caller.favour(caller);
        GpuSampler gpu = gpuOf(caller);
        recordSwap(caller, start, now, gpu);
        if (gpu != null) {
            gpu.endFrame();
        }
        betweenFrames.run();
        watchedFromStart = watching.getAsBoolean();
        beginFrame(caller, now);
    }

    private synchronized boolean takeLead(ContextState context, long now) {
        ContextState former = lead;
        boolean vacant = former == null || former.destroyed || now - leadSwapped > SECOND;
        if (vacant) {
            leadSwapped = now;
            lead = context;
        }
        return vacant;
    }

    private void recordSwap(Caller caller, long start, long now, @Nullable GpuSampler gpu) {
        long calls = slots.allCalls(caller.tally());
        long draws = caller.tally().draws().total();
        long nanos = caller.insideNanos();
        boolean sameThread = leadCaller == null || caller.equals(leadCaller);
        boolean whole = sameThread && options.filter().takesAll();
        if (watchedFromStart && watching.getAsBoolean()) {
            recording.swap(
                    index,
                    start,
                    now - start,
                    whole ? calls - callsBefore : -1,
                    sameThread ? draws - drawsBefore : -1,
                    whole && options.mode() != Mode.COUNT ? nanos - nanosBefore : -1,
                    gpu == null ? -1 : gpu.busyNanos(),
                    gpu != null && gpu.slowsFrame());
        }
        index++;
        leadCaller = caller;
        callsBefore = calls;
        drawsBefore = draws;
        nanosBefore = nanos;
    }

    private void beginFrame(Caller caller, long now) {
        GpuSampler gpu = gpuOf(caller);
        if (gpu == null && caller.capable() && !gpuOff && !caller.context().destroyed) {
            gpu = open(caller.context());
        }
        if (gpu == null) {
            return;
        }
        if (options.memory() && now - memoryAsked >= SECOND) {
            memoryAsked = now;
            driverUsedBytes = gpu.usedBytes();
        }
        if (index == options.drawByDraw()) {
            drawsWanted.set(true);
        }
        if (drawsWanted.get() && gpu.captureDraws(index)) {
            drawsWanted.set(false);
            captured = true;
        }
        gpu.beginFrame(watchedFromStart);
    }

    private @Nullable GpuSampler open(ContextState context) {
        if (context.gpu != null) {
            context.gpu.abandon();
            context.gpu = null;
        }
        if (opened.size() == MAX_OPENINGS) {
            giveUp("the frames keep moving between threads or contexts.");
            return null;
        }
        try {
            GpuSampler gpu = new GpuSampler(options, index, context.samples, recording, note);
            opened.add(gpu);
            context.gpu = gpu;
            // Opening takes long enough to look like a hitch of the game's.
            long swapped = context.frameStart;
            context.frameStart = System.nanoTime();
            openingNanos.addAndGet(context.frameStart - swapped);
            leadSwapped = context.frameStart;
            return gpu;
        } catch (IllegalArgumentException | IllegalStateException | GpaException failure) {
            giveUp(String.valueOf(failure.getMessage()));
            return null;
        }
    }

    private void giveUp(String reason) {
        gpuOff = true;
        note.accept("GPU counters and the driver's memory figure are off: " + reason);
    }
}
