package io.github.gpa4j.internal.planning;

import io.github.gpa4j.spi.Driver;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.PassRequest;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.RawCounter;
import io.github.gpa4j.spi.Selection;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Asks the driver once for each distinct pass. */
public final class Selections {
    private final Driver driver;
    private final Runnable beforeTrial;
    private final Map<List<RawCounter>, Selection> prepared = new HashMap<>();

    /**
     * Starts with none.
     *
     * @param beforeTrial throws if this is no moment for the driver to try hardware events
     */
    public Selections(Driver driver, Runnable beforeTrial) {
        this.driver = driver;
        this.beforeTrial = beforeTrial;
    }

    /**
     * Returns the selection that reads these queries and events.
     *
     * @throws GpaException with a clause, if the driver refuses
     */
    public Selection of(Collection<Query> queries, List<Event> events) {
        List<RawCounter> inputs = new ArrayList<>(new TreeSet<>(queries));
        inputs.addAll(events);
        Selection selection = prepared.get(inputs);
        if (selection == null) {
            if (!events.isEmpty()) {
                beforeTrial.run();
            }
            selection = driver.prepare(new PassRequest(inputs));
            prepared.put(inputs, selection);
        }
        return selection;
    }

    /** Returns whether the device has timestamps or another way to time a span. */
    public boolean canTime() {
        return driver.whyLacking(Query.TIME) == null;
    }
}
