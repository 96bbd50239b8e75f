package io.github.gpa4j;

import io.github.gpa4j.internal.context.ActiveContext;
import io.github.gpa4j.internal.context.DisabledContext;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The counters of one device. A context belongs to the thread that opened it, and to the GL context that was current
 * then; a call from elsewhere throws {@link IllegalStateException}. Only {@link #close} needs just the thread.
 */
public interface GpaContext extends AutoCloseable {
    /** Opens a context with the shipped definitions. Closing it closes the back end. */
    static GpaContext open(Backend backend) {
        return builder(backend).open();
    }

    /**
     * Opens a context in a shipped game. On any failure it logs the reason and returns a context that offers no
     * counter, accepts any name and costs nothing.
     */
    static GpaContext openOrDisabled(Supplier<? extends Backend> backend) {
        try {
            return open(backend.get());
        } catch (RuntimeException | LinkageError failure) {
            return DisabledContext.after(failure);
        }
    }

    /** Starts on a context with options. */
    static Builder builder(Backend backend) {
        return new Builder(Objects.requireNonNull(backend, "backend"));
    }

    /** Returns the GPU and its driver. */
    Device device();

    /** Returns the named counters that this device offers. The first call reads the driver's tables. */
    List<Counter> counters();

    /** Returns every hardware event that the driver exposes, each as a counter. There can be thousands. */
    List<Counter> rawCounters();

    /**
     * Returns a named or raw counter, found in any letter case.
     *
     * @throws IllegalArgumentException if the name is unknown or this device lacks the counter
     */
    Counter counter(String name);

    /**
     * Returns whether this device offers the counter. An unknown name gives false. The first question about anything
     * but a portable counter reads the driver's tables, which cannot be done inside an open sample: ask at set-up.
     */
    boolean supports(String name);

    /** Returns why {@link #supports} says no, or nothing if it says yes. */
    Optional<String> whyUnsupported(String name);

    /**
     * Plans the passes for some counters, and tries each hardware pass once on the driver. Call it at set-up.
     *
     * @param names counter names in any letter case, patterns such as {@code L2*}, or raw counters such as
     *     {@code TA.TA_BUSY} and {@code TA.15}, which give the total over the chip. A pattern matches the named
     *     counters on offer, except {@code SamplesPassed} and those built on it.
     * @throws IllegalArgumentException if a name is unknown, or this device lacks a counter
     */
    CounterSet enable(String... names);

    /**
     * Like {@link #enable}, but leaves out what this device lacks, so one list serves every GPU. The set may be empty.
     *
     * @throws IllegalArgumentException if a name is misspelt
     */
    CounterSet enableAvailable(String... names);

    /**
     * Begins a session. Only one can record at a time, and not while a frame profiler runs unpaused.
     *
     * @throws IllegalStateException if another is recording
     */
    Session beginSession(CounterSet counters);

    /** Runs the workload once for each pass and waits up to 10 seconds for the results. */
    default Results measure(CounterSet counters, Consumer<? super Pass> workload) {
        return measure(counters, Duration.ofSeconds(10), workload);
    }

    /**
     * Runs the workload once for each pass and waits for the results.
     *
     * @throws GpaException if they do not arrive in time
     */
    default Results measure(CounterSet counters, Duration timeout, Consumer<? super Pass> workload) {
        try (Session session = beginSession(counters)) {
            for (int i = 0; i < counters.passCount(); i++) {
                try (Pass pass = session.beginPass()) {
                    workload.accept(pass);
                }
            }
            session.end();
            return session.await(timeout);
        }
    }

    /** Starts a frame profiler with the default options. A context has at most one open. */
    default FrameProfiler profileFrames(CounterSet counters) {
        return profileFrames(counters, FrameOptions.defaults());
    }

    /** Starts a frame profiler. A context has at most one open. */
    FrameProfiler profileFrames(CounterSet counters, FrameOptions options);

    /**
     * Returns a sampler that forwards to the open pass or else the frame profiler, and otherwise does nothing. Keep it,
     * and instrument the engine once.
     */
    Sampler sampler();

    /** Asks the driver about GPU memory. Does not wait for the GPU. */
    MemorySnapshot memory();

    /** Returns whether this context holds the GPU's clocks steady, and if not, why. */
    Clocks clocks();

    /**
     * Closes whatever is still open, restores the clocks and closes the back end. A second call does nothing. If the
     * native context is no longer current, this logs a warning and leaves the GPU objects to go with that context.
     */
    @Override
    void close();

    /** The options of a context. */
    final class Builder {
        private final Backend backend;
        private final List<Path> definitions = new ArrayList<>();
        private boolean stableClocks;

        private Builder(Backend backend) {
            this.backend = backend;
        }

        /** Adds a definition file. Call again to add more. */
        public Builder definitions(Path file) {
            definitions.add(Objects.requireNonNull(file, "file"));
            return this;
        }

        /**
         * Asks the driver to hold the GPU's clocks steady until the context closes. That affects every program on the
         * device. A refusal is no failure: {@link GpaContext#clocks} gives the reason.
         */
        public Builder stableClocks(boolean wanted) {
            stableClocks = wanted;
            return this;
        }

        /**
         * Opens the context on the calling thread.
         *
         * @throws IllegalArgumentException with every fault found in the definition files
         */
        public GpaContext open() {
            return ActiveContext.open(backend::connect, List.copyOf(definitions), stableClocks);
        }
    }
}
