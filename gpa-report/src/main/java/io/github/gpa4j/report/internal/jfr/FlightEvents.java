package io.github.gpa4j.report.internal.jfr;

import io.github.gpa4j.report.internal.model.EntrySink;
import java.util.Optional;

/** The way to Flight Recorder, which the trimmed runtime of a shipped game may lack. */
public final class FlightEvents {
    /** What to say where there is none. */
    public static final String ABSENT =
            "No Flight Recorder events are made, since this Java runtime lacks it. Add the module jdk.jfr.";

    private FlightEvents() {}

    /**
     * Returns a sink that commits events, or nothing if this runtime has no Flight Recorder.
     *
     * @param live whether the times are on this process's clock, so that events can be placed where they happened
     */
    public static Optional<EntrySink> sink(boolean live) {
        try {
            return EventSink.ifAvailable(live);
        } catch (LinkageError absent) {
            return Optional.empty();
        }
    }
}
