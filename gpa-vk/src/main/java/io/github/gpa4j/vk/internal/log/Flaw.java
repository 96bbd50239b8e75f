package io.github.gpa4j.vk.internal.log;

import static io.github.gpa4j.Value.Status.ESTIMATED;
import static io.github.gpa4j.Value.Status.MISSING;
import static io.github.gpa4j.Value.Status.SUSPECT;

import io.github.gpa4j.Value;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.RawCounter;
import io.github.gpa4j.spi.Readings;
import java.util.List;

/** Everything that can be wrong with a stretch of a command buffer, with the counters that it spoils. */
public enum Flaw {
    UNKNOWN_BUFFER(Scope.ALL, MISSING, "a command buffer was submitted without began() and ending() on its sampler"),
    UNKNOWN_SECONDARY(Scope.COUNTS, MISSING, "a secondary command buffer in it could not be measured"),
    NO_TIMESTAMP_BETWEEN(
            Scope.TIME, MISSING, "a subpass of secondary buffers takes no timestamp, and one of those has none either"),
    NOT_RECORDED(Scope.ALL, MISSING, "its command buffer was recorded while this counter was not being read"),
    NO_TIMESTAMPS(Scope.TIME, MISSING, "its queue has no timestamps"),
    UNMEASURABLE_QUEUE(Scope.ALL, MISSING, "its queue does neither graphics nor compute"),
    NO_QUERY(Scope.ALL, MISSING, "the driver gave no more queries, or the command buffer had room for no more"),
    SIMULTANEOUS(
            Scope.ALL,
            MISSING,
            "its command buffer allows simultaneous use, and is secondary, shares a render pass with another or cannot"
                    + " set an event"),
    CROSSES_RENDER_PASS(
            Scope.COUNTS,
            MISSING,
            "a query cannot cross a render pass boundary; call beforeBoundary() ahead of each one"),
    UNFINISHED_NOTICE(Scope.ALL, MISSING, "beforeBoundary() was not followed by the call that says what came next"),
    OWN_QUERY(Scope.COUNTS, MISSING, "a query of the application's own was active"),
    OTHER_FAMILY(Scope.HARDWARE, MISSING, "hardware counters are read on the main queue family only"),
    REUSED_BUFFER(Scope.HARDWARE, MISSING, "its command buffer may be submitted often, and was left undisturbed"),
    ONE_PERFORMANCE_POOL(
            Scope.HARDWARE, MISSING, "the device lacks performanceCounterMultipleQueryPools, which this buffer needs"),
    RENDER_PASS_SCOPE(Scope.HARDWARE, MISSING, "the driver reads this counter only around whole render passes"),
    UNCONFIRMED(Scope.HARDWARE, MISSING, "no event can tell when its command buffer has run"),
    RENDER_PASS_ENDS(
            Scope.HARDWARE, ESTIMATED, "the clears, loads and resolves at a render pass's ends are not counted"),
    DISTURBED(Scope.TIME, SUSPECT, "its command buffer reads hardware counters, which slows it"),
    TIME_IN_RENDER_PASS(Scope.TIME, SUSPECT, "lavapipe shares a render pass's time wrongly among the samples in it"),
    TIME_ON_A_TILER(
            Scope.TIME, ESTIMATED, "this GPU renders in tiles, so a sample inside a render pass shares its time"),
    TIME_OF_ONE_VIEW(Scope.TIME, ESTIMATED, "inside a multiview render pass, a driver may time each view apart"),
    DISPATCH_TIMES(Scope.TIME, SUSPECT, "lavapipe before Mesa 25 can give a dispatch's time to a later sample"),
    UNBALANCED(Scope.ALL, SUSPECT, "a sample was left open in its command buffer, or closed out of order"),
    TOO_MANY(Scope.ALL, SUSPECT, "there were too many samples or command buffers, and some were left out"),
    NEVER_RAN(Scope.ALL, MISSING, "its command buffer was reset, freed or submitted again before it had finished"),
    OVERLAPPED(
            Scope.ALL,
            ESTIMATED,
            "its command buffer was submitted while still running, so this may be from an earlier run"),
    UNREADABLE(Scope.ALL, MISSING, "the driver failed to give its results"),
    DEVICE_LOST(Scope.ALL, MISSING, "the device was lost");

    private final Scope scope;
    private final Value.Status status;
    private final String reason;

    Flaw(Scope scope, Value.Status status, String reason) {
        this.scope = scope;
        this.status = status;
        this.reason = reason;
    }

    /** Marks the inputs of a span that it spoils. */
    public void mark(Readings readings, int span, List<RawCounter> inputs) {
        for (int input = 0; input < inputs.size(); input++) {
            if (spoils(inputs.get(input))) {
                mark(readings, span, input);
            }
        }
    }

    /** Marks one input of a span. */
    public void mark(Readings readings, int span, int input) {
        readings.doubt(span, input, status, reason);
    }

    private boolean spoils(RawCounter input) {
        return switch (scope) {
            case ALL -> true;
            case TIME -> input == Query.TIME;
            case COUNTS -> input != Query.TIME;
            case HARDWARE -> input instanceof Event;
        };
    }

    private enum Scope {
        ALL,
        TIME,
        COUNTS,
        HARDWARE
    }
}
