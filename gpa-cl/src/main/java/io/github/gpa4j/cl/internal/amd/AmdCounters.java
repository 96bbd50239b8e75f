package io.github.gpa4j.cl.internal.amd;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.cl.internal.calls.ClDevice;
import io.github.gpa4j.cl.internal.calls.CommandQueue;
import io.github.gpa4j.cl.internal.calls.PerfCalls;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.PassRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The hardware counters and clocks of one queue's device. Nothing is looked up until it is wanted. */
public final class AmdCounters {
    private static final int DEFAULT_CLOCKS = 0;
    private static final int PROFILING_CLOCKS = 2;

    /** Blocks that have not been tried by then are offered, and tried when they are enabled. */
    private static final Duration MAX_PROBE_TIME = Duration.ofSeconds(2);

    private final CommandQueue queue;
    private final List<CounterPass> passes = new ArrayList<>();
    private @Nullable AmdChip chip;

    /** Looks nothing up yet. */
    public AmdCounters(CommandQueue queue) {
        this.queue = queue;
    }

    /** Returns the blocks that can be read, or why there are none. */
    public Hardware hardware(Catalog catalog) {
        if (!queue.device().amdGpu()) {
            return Hardware.none("under OpenCL only AMD's GPUs have hardware counters");
        }
        if (calls().isEmpty()) {
            return Hardware.none("this OpenCL runtime lacks clCreatePerfCounterAMD, which AMD's own runtime has");
        }
        Optional<Catalog.Chip> known = catalog.identify(queue.device().facts());
        if (known.isEmpty()) {
            return Hardware.none("the definitions do not know this chip, and the runtime does not list its blocks;"
                    + " add the chip in a definition file");
        }
        chip = new AmdChip(catalog, known.get(), queue.device());
        Hardware hardware = chip.hardware();
        // ROCm calls itself HSA, where the runtime for Windows calls itself PAL.
        return queue.device().facts().driver().contains("HSA") ? withoutRefusedBlocks(hardware) : hardware;
    }

    /** ROCm knows only gfx9 and gfx10, and not all blocks of gfx10. It lists none, so each is tried. */
    private Hardware withoutRefusedBlocks(Hardware all) {
        long start = System.nanoTime();
        List<Block> accepted = all.blocks().stream()
                .filter(block -> System.nanoTime() - start > MAX_PROBE_TIME.toNanos() || accepts(block))
                .toList();
        String absence = accepted.isEmpty() && all.absence().isEmpty()
                ? "ROCm refuses every counter of this chip; it is known to have those of gfx9 and gfx10"
                : all.absence();
        return new Hardware(all.family(), all.chip(), accepted, all.constants(), absence);
    }

    private boolean accepts(Block block) {
        try {
            CounterTrial.run(queue, newPass(new PassRequest(List.of(new Event(block, 0)))));
            return true;
        } catch (GpaException refusal) {
            return false;
        }
    }

    private CounterPass newPass(PassRequest request) {
        return new CounterPass(
                calls().orElseThrow(), queue.device().handle(), request, Objects.requireNonNull(chip)::firstId);
    }

    /**
     * Readies the events of a pass, and tries them once.
     *
     * @throws GpaException with a clause, if the runtime refuses them
     */
    public CounterPass prepare(PassRequest request) {
        CounterPass pass = newPass(request);
        CounterTrial.run(queue, pass);
        passes.add(pass);
        return pass;
    }

    /** Asks for the steady clocks that AMD's runtime has for profiling. */
    public Clocks holdClocks() {
        Optional<PerfCalls> calls = calls();
        if (calls.isEmpty()) {
            return new Clocks(false, "under OpenCL only AMD's runtime can hold them");
        }
        return calls.get().setClockMode(queue.device().handle(), PROFILING_CLOCKS)
                ? new Clocks(true, "")
                : new Clocks(
                        false,
                        "the runtime lacks or refused clSetDeviceClockModeAMD; on Windows the driver refuses after"
                                + " about 50 holds until the machine restarts");
    }

    /** Lets the clocks vary again. */
    public void releaseClocks() {
        calls().ifPresent(calls -> calls.setClockMode(queue.device().handle(), DEFAULT_CLOCKS));
    }

    /** Frees every counter. No track holds one any more. */
    public void close() {
        passes.forEach(CounterPass::close);
        passes.clear();
    }

    private Optional<PerfCalls> calls() {
        ClDevice device = queue.device();
        return device.amdGpu() && !device.legacy() ? queue.cl().perfCalls(device.platform()) : Optional.empty();
    }
}
