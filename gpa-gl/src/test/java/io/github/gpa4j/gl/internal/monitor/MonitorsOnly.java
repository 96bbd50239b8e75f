package io.github.gpa4j.gl.internal.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.Backend;
import io.github.gpa4j.Clocks;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.SampleResult;
import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.DeviceFacts;
import io.github.gpa4j.spi.Driver;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.MemoryFigures;
import io.github.gpa4j.spi.PassRequest;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.Readings;
import io.github.gpa4j.spi.Selection;
import io.github.gpa4j.spi.Track;
import java.util.concurrent.atomic.AtomicLong;

/** A back end with hardware counters and nothing else, which puts the real core on top of a {@link FakeGl}. */
final class MonitorsOnly extends Backend implements Driver {
    private static final AtomicLong HANDLES = new AtomicLong();

    private final FakeGl gl;
    private final Monitors monitors;

    MonitorsOnly(FakeGl gl) {
        this.gl = gl;
        monitors = new Monitors(gl, !gl.groups().isEmpty(), gl.device, HANDLES.incrementAndGet());
    }

    static GpaContext open(FakeGl gl) {
        return GpaContext.open(new MonitorsOnly(gl));
    }

    /** Measures one unit of work. */
    static SampleResult measure(FakeGl gl, GpaContext gpa, String... counters) {
        return OnGl.measure(gpa, gpa.enable(counters), () -> gl.work(1));
    }

    @Override
    protected Driver connect() {
        return this;
    }

    @Override
    public DeviceFacts device() {
        return new DeviceFacts(gl.device.vendor(), gl.device.name(), gl.device.driver(), monitors.pciId(), false);
    }

    @Override
    public String whyLacking(Query query) {
        return "the fake has no queries";
    }

    @Override
    public Hardware hardware(Catalog catalog) {
        return monitors.hardware(catalog);
    }

    @Override
    public Selection prepare(PassRequest request) {
        return new Events(request, monitors.prepare(request));
    }

    @Override
    public Track newTrack() {
        return new Spans(monitors.newTrack());
    }

    @Override
    public void flush() {}

    @Override
    public MemorySnapshot memory() {
        return MemoryFigures.unavailable("the fake has no memory");
    }

    @Override
    public Clocks holdClocks() {
        return monitors.holdClocks();
    }

    @Override
    public void releaseClocks() {
        monitors.releaseClocks();
    }

    @Override
    public void close() {
        monitors.close(true);
        assertThat(gl.monitors).as("monitors left behind").isEmpty();
    }

    private record Events(PassRequest request, MonitorSelection selection) implements Selection {}

    private static final class Spans implements Track {
        private final MonitorTrack track;
        private int span;

        Spans(MonitorTrack track) {
            this.track = track;
        }

        @Override
        public void begin(Selection selection) {
            track.begin(((Events) selection).selection);
            span = 0;
        }

        @Override
        public void cut(String path) {
            track.endSpan();
            if (path != null) {
                track.beginSpan(span);
            }
            span++;
        }

        @Override
        public void end() {
            track.end();
        }

        @Override
        public int pendingSpan() {
            return track.pendingSpan();
        }

        @Override
        public void read(Readings readings) {
            track.read(readings);
        }

        @Override
        public void release() {
            track.release(true);
        }
    }
}
