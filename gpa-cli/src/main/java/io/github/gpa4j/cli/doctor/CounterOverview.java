package io.github.gpa4j.cli.doctor;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Device;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Unit;
import io.github.gpa4j.cli.Paragraph;
import io.github.gpa4j.internal.shared.device.DeviceInspector;
import io.github.gpa4j.internal.shared.table.FactList;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Hardware;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what a device offers, and why not the rest. */
final class CounterOverview {
    private CounterOverview() {}

    static void print(GpaContext gpa, PrintWriter out) {
        Hardware hardware = DeviceInspector.hardware(gpa);
        Device device = gpa.device();
        out.println("Device");
        FactList facts = new FactList(1)
                .add("GPU", device.name() + (device.simulated() ? " (simulated)" : ""))
                .add("Vendor", device.vendor())
                .add("Driver", device.driver());
        device.pciId().ifPresent(id -> facts.add("PCI id", String.format(Locale.ROOT, "0x%04X", id)));
        if (hardware.family() != null) {
            facts.add("Family", hardware.family() + (hardware.chip() == null ? "" : ", chip " + hardware.chip()));
        }
        facts.add("Runtime", "Java " + Runtime.version() + " on " + System.getProperty("os.name"));
        out.print(facts.table());

        long intrusive = gpa.counters().stream().filter(Counter::intrusive).count();
        int events = hardware.blocks().stream().mapToInt(Block::eventCount).sum();
        out.println();
        out.println("Counters");
        out.print(new FactList(1)
                .add("Portable", String.valueOf(gpa.counters().size() - intrusive))
                .add("Hardware", hardware.blocks().isEmpty() ? "none: " + hardware.absence() : intrusive + " named")
                .add(
                        "Raw",
                        Unit.ITEMS.format(events) + " events in "
                                + hardware.blocks().size() + " blocks")
                .table());
        DeviceInspector.lackingByCause(gpa).forEach((reason, names) -> {
            out.print(Paragraph.wrap("  Not offered: ", String.join(", ", names)));
            out.print(Paragraph.wrap("      because: ", reason));
        });
        guesses(hardware).forEach(guess -> out.print(Paragraph.wrap("      Guessed: ", guess)));
    }

    private static Set<String> guesses(Hardware hardware) {
        return Stream.concat(
                        hardware.blocks().stream().map(block -> block.coverage().guess()),
                        hardware.constants().values().stream().map(Hardware.Constant::guess))
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
