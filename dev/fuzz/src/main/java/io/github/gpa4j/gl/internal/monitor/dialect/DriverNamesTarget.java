package io.github.gpa4j.gl.internal.monitor.dialect;

import io.github.gpa4j.gl.internal.calls.ContextInfo;
import io.github.gpa4j.gl.internal.calls.Group;
import io.github.gpa4j.internal.definitions.Definitions;
import io.github.gpa4j.spi.DeviceFacts;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** Recognises a driver, a chip and its blocks by the names that the driver gives. No name may be refused. */
public final class DriverNamesTarget {
    private static final Definitions SHIPPED = Definitions.load(List.of());
    private static final Set<String> BLOCKS = Set.of("TA", "SQ", "SQ_PS", "GL1C", "GL2C");

    private DriverNamesTarget() {}

    /** Tries one input, whose lines are the vendor, the renderer, the version and then the names of groups. */
    public static void fuzzerTestOneInput(byte[] bytes) {
        List<String> lines = List.of((new String(bytes, StandardCharsets.UTF_8) + "\n\n").split("\n", -1));
        new ContextInfo(lines.get(0), lines.get(1), lines.get(2), Set.of()).isTiler();
        DeviceFacts device = new DeviceFacts(lines.get(0), lines.get(1), lines.get(2), OptionalInt.empty(), false);
        DriverKind.of(device);
        if (device.toString().chars().anyMatch(Character::isISOControl)) {
            throw new AssertionError("A control character would reach the terminal: " + device);
        }
        SHIPPED.identify(device).ifPresent(chip -> SHIPPED.family(chip.family(), chip.name()));
        List<Group> groups = lines.stream()
                .skip(3)
                .map(name -> new Group(0, name, 1, new int[1], 1))
                .toList();
        NumberedGroup.byBlock(groups, BLOCKS);
    }
}
