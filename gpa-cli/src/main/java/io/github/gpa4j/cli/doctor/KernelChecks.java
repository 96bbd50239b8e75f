package io.github.gpa4j.cli.doctor;

import static org.lwjgl.system.MemoryUtil.NULL;

import io.github.gpa4j.Counter;
import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Sample;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.cli.opencl.OpenClQueue;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.opencl.CL10;

/** Checks an OpenCL device's counters against a kernel's own event, the CPU's clock and one work item's counts. */
final class KernelChecks {
    private static final String TIME = "GPUTime";
    private static final String WAVES = "Wavefronts";
    private static final String SAMPLE = "kernel";
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final double TOLERANCE = 0.05;
    private static final double MIN_SHARE_OF_WAIT = 0.5;
    private static final Duration CLOCK_PATIENCE = Duration.ofSeconds(5);

    /** Long enough for a launch not to matter, and far below any watchdog's limit. */
    private static final long LONG_ENOUGH_NANOS = 40_000_000;

    private static final int MAX_STEPS = 1 << 28;

    /** A busy machine adds time between a marker and the kernel, so one undisturbed run settles it. */
    private static final int MAX_TRIES = 30;

    private final GpaContext gpa;
    private final OpenClQueue queue;
    private int steps = 1 << 12;
    private long event = NULL;

    KernelChecks(GpaContext gpa, OpenClQueue queue) {
        this.gpa = gpa;
        this.queue = queue;
    }

    List<Check> run() {
        try {
            List<Check> checks = new ArrayList<>(List.of(time(), clock()));
            CounterSet all = gpa.enableAvailable("*");
            SampleResult sample = measure(all);
            for (Counter counter : all.counters()) {
                if (!counter.name().equals(TIME)) {
                    checks.add(plausible(counter, sample.value(counter.name())));
                }
            }
            return checks;
        } finally {
            releaseEvent();
        }
    }

    private Check time() {
        CounterSet counters = gpa.enable(TIME);
        Value time = measure(counters).value(TIME);
        while (ownNanos() < LONG_ENOUGH_NANOS && steps < MAX_STEPS && time.status() != Value.Status.MISSING) {
            steps *= 2;
            time = measure(counters).value(TIME);
        }
        for (int tries = 1; tries < MAX_TRIES && !agrees(time); tries++) {
            time = measure(counters).value(TIME);
        }
        return Check.of(
                agrees(time),
                TIME,
                describe(time, Unit.NANOSECONDS) + "; the kernel's own event says "
                        + Unit.NANOSECONDS.format((double) ownNanos()));
    }

    /** The kernel runs while we wait for it, so its event can show neither more than that wait nor far less. */
    private Check clock() {
        CounterSet counters = gpa.enable(TIME);
        long start = System.nanoTime();
        long waited;
        boolean agrees;
        do {
            long before = System.nanoTime();
            measure(counters);
            waited = System.nanoTime() - before;
            agrees = ownNanos() >= MIN_SHARE_OF_WAIT * waited && ownNanos() <= (1 + TOLERANCE) * waited;
        } while (!agrees && System.nanoTime() - start < CLOCK_PATIENCE.toNanos());
        return Check.of(
                agrees,
                "Against the CPU",
                "the kernel's event says " + Unit.NANOSECONDS.format((double) ownNanos()) + "; the CPU waited "
                        + Unit.NANOSECONDS.format((double) waited));
    }

    private boolean agrees(Value time) {
        return time.status() == Value.Status.MEASURED && Math.abs(time.asDouble() / ownNanos() - 1) <= TOLERANCE;
    }

    private static Check plausible(Counter counter, Value value) {
        String found = describe(value, counter.unit());
        if (counter.name().equals(WAVES)) {
            return Check.of(value.asDouble() == 1, WAVES, found + "; one work item is one wave");
        }
        return Check.of(
                value.status() != Value.Status.MISSING && value.status() != Value.Status.SUSPECT,
                counter.name(),
                found);
    }

    private static String describe(Value value, Unit unit) {
        String amount = Double.isNaN(value.asDouble()) ? "no value" : unit.format(value.asDouble());
        return value.reason().isEmpty() ? amount : amount + " (" + value.reason() + ")";
    }

    private SampleResult measure(CounterSet counters) {
        return gpa.measure(counters, PATIENCE, pass -> {
                    releaseEvent();
                    try (Sample sample = pass.beginSample(SAMPLE)) {
                        event = queue.spin(steps);
                    }
                })
                .sample(SAMPLE);
    }

    private long ownNanos() {
        return queue.runNanos(event);
    }

    private void releaseEvent() {
        if (event != NULL) {
            CL10.clReleaseEvent(event);
            event = NULL;
        }
    }
}
