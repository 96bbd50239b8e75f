package io.github.gpa4j.internal.planning;

import io.github.gpa4j.spi.Event;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Events that one counter wants from one pass.
 *
 * @param counter the counter's number in its set
 * @param events all of the counter's events, or some of them if they do not fit in a pass together
 */
public record Need(int counter, List<Event> events) {
    /** Returns the distinct events of some needs. */
    public static List<Event> eventsOf(List<Need> needs) {
        Set<Event> events = new LinkedHashSet<>();
        for (Need need : needs) {
            events.addAll(need.events);
        }
        return List.copyOf(events);
    }

    /** Returns a need for each event by itself, or with its weight. */
    List<Need> singles() {
        List<Need> singles = new ArrayList<>();
        for (Event event : events) {
            singles.add(new Need(counter, event.withWeight()));
        }
        return singles;
    }
}
