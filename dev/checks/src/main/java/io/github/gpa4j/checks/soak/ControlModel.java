package io.github.gpa4j.checks.soak;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.agent.internal.shared.control.ControlAction;
import io.github.gpa4j.agent.internal.shared.control.ControlClient;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/** Sends {@code gpa control} requests to the agent in this process, and knows what each must answer. */
final class ControlModel {
    static final String EVERYTHING = "GPUTime,VerticesSubmitted,TexUnitBusy,L2*,PS*";

    private static final String MISSPELT = "GPUTim";
    private static final List<String> COUNTERS =
            List.of(EVERYTHING, "GPUTime,VerticesSubmitted", "VerticesSubmitted,VALUBusy", MISSPELT);

    private final Random random = new Random(1);
    private final boolean gl;
    private final Consumer<String> faults;
    private boolean watching = true;
    private int interval = 1;
    private long sent;

    ControlModel(boolean gl, Consumer<String> faults) {
        this.gl = gl;
        this.faults = faults;
    }

    long sent() {
        return sent;
    }

    void sendAny() {
        // Most of the time should be spent watching.
        ControlAction action = !watching && random.nextInt(3) == 0
                ? ControlAction.RESUME
                : ControlAction.values()[random.nextInt(ControlAction.values().length)];
        send(action, COUNTERS.get(random.nextInt(COUNTERS.size())));
    }

    /** Goes back to how the agent started. */
    void restore() {
        send(ControlAction.RESUME, "");
        send(ControlAction.COUNTERS, EVERYTHING);
    }

    private void send(ControlAction action, String counters) {
        String expected = advance(action, counters);
        String answer;
        try {
            List<String> names = action == ControlAction.COUNTERS ? List.of(counters) : List.of();
            answer = ControlClient.send(ProcessHandle.current().pid(), action, names);
        } catch (GpaException refusal) {
            answer = String.valueOf(refusal.getMessage());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        sent++;
        if (!answer.contains(expected)) {
            faults.accept("The answer to " + action + " lacks '" + expected + "': " + answer);
        }
    }

    /** Moves the model on, and returns what the answer must hold. */
    private String advance(ControlAction action, String counters) {
        boolean watched = watching;
        return switch (action) {
            case PAUSE -> {
                watching = false;
                yield watched ? "Paused." : "Already paused.";
            }
            case RESUME -> {
                watching = true;
                interval += watched ? 0 : 1;
                yield "Interval " + interval + (watched ? " is already running." : " has begun.");
            }
            case RESET -> {
                interval += watched ? 1 : 0;
                yield "The totals start again from zero.";
            }
            case STATUS -> watched ? "interval " + interval : "Paused.";
            case DRAWS -> gl ? "The next frame is sampled draw by draw" : "Only a GL game";
            case EXPERIMENTS -> gl ? "Experiments " : "Only a GL game";
            case COUNTERS -> {
                String ofValidNames = gl ? "the counters are" : "are set when its device is made";
                yield counters.equals(MISSPELT) ? "did you mean 'GPUTime'" : ofValidNames;
            }
        };
    }
}
