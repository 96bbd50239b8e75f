package io.github.gpa4j.cli.doctor;

import io.github.gpa4j.Clocks;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.MemorySnapshot;
import io.github.gpa4j.MemorySnapshot.Figure;
import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.device.DeviceInspector;
import java.util.OptionalLong;

/** The checks that draw nothing. */
final class DeviceChecks {
    private DeviceChecks() {}

    static Check memory(MemorySnapshot memory) {
        if (!memory.available()) {
            return Check.skipped("Memory", memory.reason());
        }
        OptionalLong total = memory.bytes(Figure.TOTAL);
        OptionalLong free = memory.bytes(Figure.FREE);
        if (total.isEmpty() || free.isEmpty()) {
            return Check.skipped("Memory", "the driver does not give both a total and what is free: " + memory);
        }
        return Check.of(
                free.getAsLong() <= total.getAsLong(),
                "Memory",
                Unit.BYTES.format((double) free.getAsLong()) + " free of "
                        + Unit.BYTES.format((double) total.getAsLong()));
    }

    /** A refusal is no fault: it only makes times vary more. */
    static Check clocks(GpaContext gpa) {
        if (gpa.device().simulated()) {
            return Check.skipped("Stable clocks", "a simulated device cannot say whether its driver holds them");
        }
        Clocks clocks = DeviceInspector.tryStableClocks(gpa);
        return clocks.stable()
                ? Check.of(true, "Stable clocks", "the driver holds them when asked")
                : Check.skipped("Stable clocks", clocks.reason());
    }
}
