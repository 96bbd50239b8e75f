package io.github.gpa4j.gl.internal.monitor;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.Value;
import io.github.gpa4j.gl.internal.calls.MonitorCalls;
import io.github.gpa4j.gl.internal.monitor.dialect.DriverKind;
import io.github.gpa4j.gl.internal.monitor.dialect.ExposedBlock;
import io.github.gpa4j.gl.internal.monitor.dialect.Exposure;
import io.github.gpa4j.gl.internal.spans.SpanSource;
import io.github.gpa4j.spi.Event;
import io.github.gpa4j.spi.PassRequest;
import io.github.gpa4j.spi.Readings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The hardware events of one pass, as the driver's counters. */
final class MonitorPlan implements SpanSource.Plan {
    private final MonitorPort port;
    private final CounterList counters;
    private final Input[] inputs;

    MonitorPlan(PassRequest request, Exposure exposure, MonitorCalls calls, DriverKind kind, MonitorPort port) {
        this.port = port;
        List<CounterAddress> sources = new ArrayList<>();
        List<Input> events = new ArrayList<>();
        for (int place = 0; place < request.inputs().size(); place++) {
            if (request.inputs().get(place) instanceof Event event) {
                ExposedBlock block = exposure.blocks().get(event.block().name());
                if (block == null
                        || event.select() < 0
                        || event.select() >= block.block().eventCount()) {
                    throw new GpaException("the driver has no " + event.counterName());
                }
                events.add(new Input(place, sources.size(), block.taps().size(), block.doubt()));
                for (ExposedBlock.Tap tap : block.taps()) {
                    int group = tap.group().id();
                    int counter = tap.group().counters()[event.select()];
                    sources.add(new CounterAddress(group, tap.instance(), counter, calls.counterType(group, counter)));
                }
            }
        }
        if (events.isEmpty()) {
            throw new IllegalArgumentException("A monitor with no counters never gives a result.");
        }
        counters = new CounterList(calls, sources, kind.perInstance());
        inputs = events.toArray(new Input[0]);
    }

    @Override
    public Object key() {
        return port;
    }

    @Override
    public SpanSource newSource() {
        return new MonitorSource(port);
    }

    CounterList counters() {
        return counters;
    }

    /** Gives a span's readings from a monitor that is available. */
    void read(int monitor, int span, Readings readings) {
        ResultRecords records = counters.fetch(monitor);
        for (Input input : inputs) {
            for (int reading = 0; reading < input.readingCount; reading++) {
                String fault = records.fault(input.firstSource + reading);
                if (fault == null) {
                    readings.add(span, input.place, reading, records.value(input.firstSource + reading));
                } else {
                    readings.doubt(span, input.place, Value.Status.MISSING, fault);
                }
            }
            if (input.doubt != null) {
                readings.doubt(span, input.place, input.doubt.status(), input.doubt.reason());
            }
        }
    }

    /** Marks all events of a span, and none of the pass's queries. */
    void doubt(int span, Value.Status status, String reason, Readings readings) {
        for (Input input : inputs) {
            readings.doubt(span, input.place, status, reason);
        }
    }

    private record Input(int place, int firstSource, int readingCount, ExposedBlock.@Nullable Doubt doubt) {}
}
