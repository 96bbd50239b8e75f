package io.github.gpa4j.internal.context;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.MemorySnapshot;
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
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Stands in where no back end could be opened, so that sessions still run and give their samples, with no values. */
final class AbsentDriver implements Driver, Track {
    private final String reason;

    AbsentDriver(String reason) {
        this.reason = reason;
    }

    @Override
    public DeviceFacts device() {
        return new DeviceFacts("none", "no device", "none", OptionalInt.empty(), false);
    }

    @Override
    public String whyLacking(Query query) {
        return reason;
    }

    @Override
    public Hardware hardware(Catalog catalog) {
        return Hardware.none(reason);
    }

    @Override
    public Selection prepare(PassRequest request) {
        return () -> request;
    }

    @Override
    public Track newTrack() {
        return this;
    }

    @Override
    public MemorySnapshot memory() {
        return MemoryFigures.unavailable(reason);
    }

    @Override
    public Clocks holdClocks() {
        return new Clocks(false, reason);
    }

    @Override
    public int pendingSpan() {
        return -1;
    }

    @Override
    public void flush() {}

    @Override
    public void releaseClocks() {}

    @Override
    public void close() {}

    @Override
    public void begin(Selection selection) {}

    @Override
    public void cut(@Nullable String path) {}

    @Override
    public void end() {}

    @Override
    public void read(Readings readings) {}

    @Override
    public void release() {}
}
