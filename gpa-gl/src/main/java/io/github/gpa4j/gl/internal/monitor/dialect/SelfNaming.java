package io.github.gpa4j.gl.internal.monitor.dialect;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.gl.internal.calls.Group;
import io.github.gpa4j.gl.internal.calls.MonitorCalls;
import io.github.gpa4j.gl.internal.calls.ValueType;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.DeviceFacts;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Drivers that name their own counters: each group is a block with one reading, offered as it comes. */
final class SelfNaming implements Dialect {
    private static final Pattern WORDLESS = Pattern.compile("\\P{L}*");
    private static final String NOUVEAU_METRICS = "Performance metrics";

    /** GL does not tell where a render pass ends, and a flush to force an end would change what is measured. */
    private static final ExposedBlock.Doubt TILED = new ExposedBlock.Doubt(
            Value.Status.ESTIMATED,
            "this GPU renders in tiles, so a sample inside a render pass leaves out the work that its draws share");

    private final DriverKind kind;
    private final DeviceFacts device;
    private final MonitorCalls calls;

    SelfNaming(DriverKind kind, DeviceFacts device, MonitorCalls calls) {
        this.kind = kind;
        this.device = device;
        this.calls = calls;
    }

    @Override
    public Exposure expose(List<Group> groups, Supplier<Gpin> gpin, Catalog catalog) {
        Optional<Catalog.Chip> chip = catalog.identify(device);
        boolean defined =
                chip.filter(known -> !catalog.blocks(known.family()).isEmpty()).isPresent();
        ExposedBlock.Doubt doubt = kind == DriverKind.FREEDRENO ? TILED : null;
        Set<String> blockNames = new HashSet<>();
        Set<String> counterNames = new HashSet<>();
        List<ExposedBlock> blocks = new ArrayList<>();
        for (Group group : kind == DriverKind.NOUVEAU ? withoutCrashingMetric(groups) : groups) {
            String name = blockNames.add(lower(group.name())) ? group.name() : group.name() + "_" + group.id();
            // Where a family's formulas give the counters their meaning, hundreds of raw names would bury those.
            List<Block.DriverEvent> events = events(group, event -> !defined && counterNames.add(lower(event)));
            Block block = new Block(name, group.counters().length, limits(group, name), Coverage.perCopy(1), 0, events);
            blocks.add(new ExposedBlock(block, List.of(new ExposedBlock.Tap(group, 0)), doubt));
        }
        Map<String, Hardware.Constant> constants = new HashMap<>();
        chip.ifPresent(known ->
                known.constants().forEach((name, value) -> constants.put(name, new Hardware.Constant(value, null))));
        return Exposure.of(chip, blocks, constants, absence(), device.pciId());
    }

    /** The first Kepler chips list a metric whose input they lack, and beginning it crashes the process. */
    private List<Group> withoutCrashingMetric(List<Group> groups) {
        if (groups.stream().anyMatch(group -> names(group).contains("thread_inst_executed"))) {
            return groups;
        }
        List<Group> safe = new ArrayList<>();
        for (Group group : groups) {
            int[] counters = Arrays.stream(group.counters())
                    .filter(id -> !calls.counterName(group.id(), id).equals("metric-warp_execution_efficiency"))
                    .toArray();
            safe.add(new Group(group.id(), group.name(), group.instances(), counters, group.maxActive()));
        }
        return safe;
    }

    private List<String> names(Group group) {
        return Arrays.stream(group.counters())
                .mapToObj(counter -> calls.counterName(group.id(), counter))
                .toList();
    }

    private List<Block.DriverEvent> events(Group group, Predicate<String> listed) {
        List<String> names = names(group);
        if (names.stream().allMatch(name -> WORDLESS.matcher(name).matches())) {
            return List.of();
        }
        List<Block.DriverEvent> events = new ArrayList<>();
        for (int select = 0; select < names.size(); select++) {
            String name = names.get(select);
            ValueType type = calls.counterType(group.id(), group.counters()[select]);
            boolean derived = type.fractional() || isDerived(group);
            boolean named = !WORDLESS.matcher(name).matches();
            events.add(new Block.DriverEvent(name, unit(lower(name), type), derived, named && listed.test(name)));
        }
        return events;
    }

    private boolean isDerived(Group group) {
        return kind == DriverKind.NOUVEAU && group.name().equals(NOUVEAU_METRICS);
    }

    /** The extension has no units but the percentage, so the rest goes by the name. */
    private static Unit unit(String name, ValueType type) {
        if (type == ValueType.PERCENTAGE) {
            return Unit.PERCENTAGE;
        } else if (type == ValueType.FLOAT) {
            return Unit.RATIO;
        } else if (name.contains("cycle") || name.endsWith("clocks")) {
            return Unit.CYCLES;
        }
        return name.contains("bytes") ? Unit.BYTES : Unit.ITEMS;
    }

    private Limits limits(Group group, String block) {
        // nouveau's two groups draw on the same slots, and one counter may take most of them without saying so.
        return kind == DriverKind.NOUVEAU
                ? new Limits(Math.min(1, group.maxActive()), block, null)
                : Limits.of(group.maxActive());
    }

    private String absence() {
        if (kind == DriverKind.FREEDRENO) {
            String debug = System.getenv("FD_MESA_DEBUG");
            return device.name().matches("FD[34].*") || (debug != null && debug.contains("perfcntrs"))
                    ? "freedreno has no hardware counters for this chip"
                    : "freedreno hides its hardware counters unless the program starts with FD_MESA_DEBUG=perfcntrs";
        } else if (kind == DriverKind.NOUVEAU) {
            return "nouveau has hardware counters only from Fermi to Maxwell, and Mesa 25.0 hides even those";
        }
        return "the driver exposes no hardware counters through GL_AMD_performance_monitor";
    }

    @Override
    public ClockHold holdClocks() {
        throw new GpaException("this driver has no call to hold the clocks; only radeonsi and AMD's own drivers do");
    }

    private static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
