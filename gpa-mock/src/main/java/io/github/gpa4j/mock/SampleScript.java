package io.github.gpa4j.mock;

import io.github.gpa4j.Value;
import io.github.gpa4j.mock.internal.Script;
import io.github.gpa4j.mock.internal.SimulatedClocks;
import io.github.gpa4j.mock.internal.SimulatedGpu;
import io.github.gpa4j.spi.Query;
import java.time.Duration;

/**
 * What a sample does each time it runs, said from outside the code under test. Saying a thing again replaces it for
 * later runs; passes and frames already recorded keep what they had. Each method returns this script.
 *
 * <p>{@link #takes} and {@link #counts} are the sample's own work. It adds up into its parents and feeds formulas, as
 * real work does. {@link #reads} sets the outcome of a formula for this sample alone.
 */
public final class SampleScript {
    private final SimulatedGpu gpu;
    private final String path;

    SampleScript(SimulatedGpu gpu, String path) {
        this.gpu = gpu;
        this.path = path;
    }

    /** Sets the GPU time of each run, without its children. */
    public SampleScript takes(Duration time) {
        gpu.script(path, gpu.script(path).taking(SimulatedClocks.nanos(time)));
        return this;
    }

    /** Sets what each run adds to a raw counter, without its children. Names are as in {@link MockBackend#count}. */
    public SampleScript counts(String rawCounter, double amount) {
        gpu.checkCount(rawCounter, amount);
        gpu.script(path, gpu.script(path).counting(rawCounter, amount));
        return this;
    }

    /**
     * Sets the value of a named counter such as {@code TexUnitBusy}, whatever its formula. The device must offer the
     * counter, and the code under test must enable it.
     *
     * @throws IllegalArgumentException for a time or count that adds up; use {@link #takes} or {@link #counts}
     */
    public SampleScript reads(String counter, double value) {
        return reads(counter, value, Value.Status.MEASURED, "");
    }

    /**
     * Sets the value of a named counter together with a doubt about it.
     *
     * @param value ignored where the status is {@code UNDEFINED} or {@code MISSING}
     * @param reason empty for {@code MEASURED}, and for no other status
     */
    public SampleScript reads(String counter, double value, Value.Status status, String reason) {
        if (isRaw(counter)) {
            String method = Query.named(counter) == Query.TIME ? "takes(time)" : "counts(name, amount)";
            throw new IllegalArgumentException(
                    counter + " adds up into the parent samples, so script it with " + method + ".");
        }
        if (reason.isEmpty() != (status == Value.Status.MEASURED)) {
            throw new IllegalArgumentException("Give a reason with every status but MEASURED, and none with that.");
        }
        boolean hasValue = status != Value.Status.UNDEFINED && status != Value.Status.MISSING;
        if (hasValue && !Double.isFinite(value)) {
            throw new IllegalArgumentException(counter + " cannot read " + value + "; give a number or use missing.");
        }
        return state(new Script.Outcome(counter, false, hasValue ? value : Double.NaN, status, reason));
    }

    /** Makes a counter {@code MISSING}. A time or raw count is then missing in all that is built on it, parents too. */
    public SampleScript missing(String counter) {
        return state(new Script.Outcome(
                counter, isRaw(counter), Double.NaN, Value.Status.MISSING, "the test scripted it as missing"));
    }

    /** Forgets all that was scripted for this sample. */
    public SampleScript clear() {
        gpu.script(path, Script.EMPTY);
        return this;
    }

    private SampleScript state(Script.Outcome outcome) {
        gpu.chip().checkName(outcome.counter());
        gpu.script(path, gpu.script(path).stating(outcome));
        return this;
    }

    private static boolean isRaw(String counter) {
        return Query.named(counter) != null || counter.contains(".");
    }
}
