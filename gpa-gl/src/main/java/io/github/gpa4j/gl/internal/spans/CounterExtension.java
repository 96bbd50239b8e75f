package io.github.gpa4j.gl.internal.spans;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.GpaException;
import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.PassRequest;
import java.util.OptionalInt;

/** A GL extension that reads hardware counters. Its context must be current for every call but {@link #close}. */
public interface CounterExtension {
    /** Reads the driver's tables and the chip's layout. With no counters it still gives the family and the reason. */
    Hardware hardware(Catalog catalog);

    /** Returns the PCI device id, if {@link #hardware} brought it to light. */
    OptionalInt pciId();

    /**
     * Readies the hardware events of a pass and tries them once, so that sampling need not look for errors.
     *
     * @throws GpaException with a clause, if the driver refuses them
     */
    SpanSource.Plan prepare(PassRequest request);

    /** Tries to hold the clocks steady. */
    Clocks holdClocks();

    /** Restores the clocks, if they are held. */
    void releaseClocks();

    /**
     * Restores the clocks and frees what is left once the sources are released. A second call does nothing.
     *
     * @param contextUsable whether GL may be called
     */
    void close(boolean contextUsable);
}
