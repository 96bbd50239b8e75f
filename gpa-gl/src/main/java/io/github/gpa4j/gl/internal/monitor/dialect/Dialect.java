package io.github.gpa4j.gl.internal.monitor.dialect;

import io.github.gpa4j.gl.internal.calls.ErrorScope;
import io.github.gpa4j.gl.internal.calls.Group;
import io.github.gpa4j.gl.internal.calls.MonitorCalls;
import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.DeviceFacts;
import java.util.List;
import java.util.function.Supplier;

/** One driver's meaning of the extension. Its GL calls may raise errors, so call it in an {@link ErrorScope}. */
public interface Dialect {
    /** Returns the dialect of a driver. */
    static Dialect of(DriverKind kind, DeviceFacts device, MonitorCalls calls) {
        if (kind == DriverKind.RADEONSI) {
            return new Radeonsi(device, calls);
        }
        return kind.amdsOwn() ? new AmdDriver(kind, device, calls) : new SelfNaming(kind, device, calls);
    }

    /** Works out the hardware behind the driver's groups. There are none if the extension is absent. */
    Exposure expose(List<Group> groups, Supplier<Gpin> gpin, Catalog catalog);

    /**
     * Holds the clocks steady.
     *
     * @throws GpaException with the reason as a clause, if it cannot
     */
    ClockHold holdClocks();

    /** Clocks that are being held. */
    interface ClockHold {
        /** Restores them, making no GL call unless the context is usable. */
        void release(boolean contextUsable);
    }
}
