package io.github.gpa4j.cli.doctor;

import io.github.gpa4j.Counter;
import io.github.gpa4j.Device;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.Unit;
import io.github.gpa4j.cli.Paragraph;
import io.github.gpa4j.internal.context.Internals;
import io.github.gpa4j.internal.definitions.Definitions;
import io.github.gpa4j.internal.definitions.Family;
import io.github.gpa4j.internal.definitions.Meaning;
import io.github.gpa4j.internal.shared.table.TextTable;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Query;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what a device offers, and why not the rest. */
final class CounterOverview {
    private CounterOverview() {}

    static void print(GpaContext gpa, Definitions definitions, PrintWriter out) {
        Hardware hardware = Internals.hardware(gpa);
        Device device = gpa.device();
        out.println("Device");
        TextTable facts = new TextTable(2)
                .row("  GPU", device.name() + (device.simulated() ? " (simulated)" : ""))
                .row("  Vendor", device.vendor())
                .row("  Driver", device.driver());
        device.pciId().ifPresent(id -> facts.row("  PCI id", String.format(Locale.ROOT, "0x%04X", id)));
        if (hardware.family() != null) {
            facts.row("  Family", hardware.family() + (hardware.chip() == null ? "" : ", chip " + hardware.chip()));
        }
        facts.row("  Runtime", "Java " + Runtime.version() + " on " + System.getProperty("os.name"));
        out.print(facts);

        long intrusive = gpa.counters().stream().filter(Counter::intrusive).count();
        int events = hardware.blocks().stream().mapToInt(Block::eventCount).sum();
        out.println();
        out.println("Counters");
        out.print(new TextTable(2)
                .row("  Portable", String.valueOf(gpa.counters().size() - intrusive))
                .row("  Hardware", hardware.blocks().isEmpty() ? "none: " + hardware.absence() : intrusive + " named")
                .row(
                        "  Raw",
                        Unit.ITEMS.format(events) + " events in "
                                + hardware.blocks().size() + " blocks"));
        lacking(gpa, definitions, hardware).forEach((reason, names) -> {
            out.print(Paragraph.wrap("  Not offered: ", String.join(", ", names)));
            out.print(Paragraph.wrap("      because: ", reason));
        });
        guesses(hardware).forEach(guess -> out.print(Paragraph.wrap("      Guessed: ", guess)));
    }

    /** Groups by reason the counters that are portable, or that this chip's family defines. */
    private static Map<String, List<String>> lacking(GpaContext gpa, Definitions definitions, Hardware hardware) {
        Optional<Family> family = hardware.family() == null || hardware.blocks().isEmpty()
                ? Optional.empty()
                : definitions.family(hardware.family(), hardware.chip());
        Map<String, List<String>> lacking = new LinkedHashMap<>();
        for (Meaning meaning : definitions.meanings()) {
            String name = meaning.name();
            if (Query.named(name) != null
                    || definitions.commonFormula(name).isPresent()
                    || family.flatMap(known -> known.formula(name)).isPresent()) {
                gpa.whyUnsupported(name)
                        .ifPresent(why -> lacking.computeIfAbsent(cause(why, gpa.device()), key -> new ArrayList<>())
                                .add(name));
            }
        }
        return lacking;
    }

    /** Drops the counter's and the device's names from a refusal, so that those with one cause read alike. */
    private static String cause(String refusal, Device device) {
        String prefix = device + ": ";
        int at = refusal.indexOf(prefix);
        return at < 0 ? refusal : refusal.substring(at + prefix.length());
    }

    private static Set<String> guesses(Hardware hardware) {
        return Stream.concat(
                        hardware.blocks().stream().map(block -> block.coverage().guess()),
                        hardware.constants().values().stream().map(Hardware.Constant::guess))
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
