package io.github.gpa4j.spi;

import java.util.ArrayList;
import java.util.List;

/**
 * What one pass or frame reads.
 *
 * @param inputs the raw counters, queries first. {@link Readings} refers to them by their place in this list. A
 *     hardware pass may include {@link Query#TIME}: in a frame, or to notice a span long enough to wrap.
 */
public record PassRequest(List<RawCounter> inputs) {
    /** Copies the list. */
    public PassRequest {
        inputs = List.copyOf(inputs);
    }

    /** Returns whether the pass takes times. */
    public boolean timed() {
        return inputs.contains(Query.TIME);
    }

    /** Returns the hardware events among the inputs. */
    public List<Event> events() {
        List<Event> events = new ArrayList<>();
        for (RawCounter input : inputs) {
            if (input instanceof Event event) {
                events.add(event);
            }
        }
        return events;
    }
}
