package io.github.gpa4j.gl.internal.monitor.dialect;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.gl.internal.calls.Group;
import io.github.gpa4j.gl.internal.calls.MonitorCalls;
import io.github.gpa4j.gl.internal.calls.ValueType;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.BlockLayout;
import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.DeviceFacts;
import io.github.gpa4j.spi.Limits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * AMD's own drivers. The current one gives a reading for each copy of a block. The legacy one has a group for each
 * instance, whose value is the sum over the engines or arrays. On both, counter names mean nothing.
 */
final class AmdDriver implements Dialect {
    private static final int GPIN_SIMDS = 1;
    private static final int GPIN_ENGINES = 4;
    private static final int GPIN_ARRAYS_PER_ENGINE = 5;
    private static final int GPIN_UNITS = 6;
    private static final int GPIN_PCI_ID = 7;

    /** Before build 13565 GPIN had five counters, of which only the SIMDs mean what they mean now. */
    private static final int GPIN_FULL_SIZE = 9;

    private static final int CLOCKS_DEFAULT = 0;
    private static final int CLOCKS_PROFILING = 2;
    private static final int CLOCKS_DONE = 1;

    /** The clock mode belongs to the device, so a second holder would lose it when the first lets go. */
    private static final AtomicBoolean CLOCKS_HELD = new AtomicBoolean();

    /** Groups that a driver may list though the chip has no use for them. A family that defines one keeps it. */
    private static final Set<String> LEFT_OVER = Set.of("DF_MALL", "TCS", "SQ_ES", "SQ_VS", "SQ_LS");

    private static final Map<String, String> LEGACY_NAMES = Map.of("GE1", "GE", "GE2_SE", "GE_SE");

    private final DriverKind kind;
    private final DeviceFacts device;
    private final MonitorCalls calls;

    AmdDriver(DriverKind kind, DeviceFacts device, MonitorCalls calls) {
        this.kind = kind;
        this.device = device;
        this.calls = calls;
    }

    @Override
    public Exposure expose(List<Group> groups, Supplier<Gpin> gpinReader, Catalog catalog) {
        Gpin gpin = gpinReader.get();
        boolean full = gpin.figures().length >= GPIN_FULL_SIZE && gpin.figure(GPIN_ENGINES) > 0;
        int id = full ? gpin.figure(GPIN_PCI_ID) : 0;
        OptionalInt pciId = id == 0 ? OptionalInt.empty() : OptionalInt.of(id);
        Optional<Catalog.Chip> chip = Exposure.identify(catalog, device, pciId);
        AmdBlocks table = new AmdBlocks(catalog, chip, groups);
        AmdConstants constants = new AmdConstants(table);
        constants.put(AmdConstants.SIMDS, gpin.figure(GPIN_SIMDS), null);
        int engines = full ? gpin.figure(GPIN_ENGINES) : constants.usual(AmdConstants.ENGINES);
        int arraysPerEngine = full
                ? gpin.figure(GPIN_ARRAYS_PER_ENGINE)
                : constants.usualPer(AmdConstants.ARRAYS, AmdConstants.ENGINES, 1);
        if (full) {
            constants.put(AmdConstants.ENGINES, engines, null);
            constants.put(AmdConstants.ARRAYS, engines * arraysPerEngine, null);
            constants.put(AmdConstants.UNITS, gpin.figure(GPIN_UNITS), null);
            int pipes = constants.usualPer(AmdConstants.PRIMITIVE_PIPES, AmdConstants.ENGINES, 1) * engines;
            constants.put(AmdConstants.PRIMITIVE_PIPES, pipes, null);
        }

        List<ExposedBlock> blocks;
        if (kind.perInstance()) {
            blocks = currentBlocks(groups, table);
        } else {
            String guess = full || engines == 0 ? null : "this driver does not tell the number of shader engines";
            blocks = legacyBlocks(groups, table, Topology.ofShape(engines, arraysPerEngine, guess));
        }
        blocks.removeIf(exposed -> isLeftOver(exposed.block().name(), table));
        return Exposure.of(chip, blocks, constants.toMap(), "this AMD driver exposes no hardware counters", pciId);
    }

    private static boolean isLeftOver(String block, AmdBlocks table) {
        return LEFT_OVER.contains(block)
                && !table.facts().isEmpty()
                && !table.facts().containsKey(block);
    }

    private List<ExposedBlock> currentBlocks(List<Group> groups, AmdBlocks table) {
        Set<String> groupNames = groups.stream().map(Group::name).collect(Collectors.toSet());
        List<ExposedBlock> blocks = new ArrayList<>();
        for (Group group : groups) {
            if (!group.name().equals(Gpin.NAME)) {
                String name = blockName(group.name(), groupNames, table.facts().values());
                List<ExposedBlock.Tap> taps = IntStream.range(0, group.instances())
                        .mapToObj(instance -> new ExposedBlock.Tap(group, instance))
                        .toList();
                Limits fit = table.limits(name, group.maxActive());
                blocks.add(block(name, group.counters().length, fit, Coverage.perCopy(taps.size()), taps));
            }
        }
        return blocks;
    }

    /** AMD's own tools accept a driver's name that only starts theirs, so the listed names may be too long. */
    private static String blockName(String group, Set<String> groupNames, Collection<Catalog.BlockFacts> known) {
        List<String> longer = new ArrayList<>();
        for (Catalog.BlockFacts block : known) {
            if (block.driverName().equals(group)) {
                return block.name();
            }
            boolean unclaimed = !groupNames.contains(block.driverName()) && !groupNames.contains(block.name());
            if (unclaimed && block.driverName().startsWith(group)) {
                longer.add(block.name());
            }
        }
        return longer.size() == 1 ? longer.get(0) : group;
    }

    private List<ExposedBlock> legacyBlocks(List<Group> groups, AmdBlocks table, Topology topology) {
        Map<String, List<NumberedGroup>> byBlock = NumberedGroup.byBlock(groups, withLegacyNames(table));
        List<ExposedBlock> blocks = new ArrayList<>();
        byBlock.forEach((driverName, members) -> {
            String name = table.facts().containsKey(driverName)
                    ? driverName
                    : LEGACY_NAMES.getOrDefault(driverName, driverName);
            Placement placement = Placement.of(table.layout().block(name), topology);
            // A group with no number is the sum of all instances. One that the chip lacks reads 0, so sums stay exact.
            boolean unnumbered = members.get(0).first() == NumberedGroup.NONE;
            int summed = unnumbered && placement.follows() == BlockLayout.Part.NONE ? placement.instances() : 1;
            int weight = placement.sets(topology) * summed;
            Coverage coverage = new Coverage(
                    weight * members.size(),
                    Collections.nCopies(members.size(), (double) weight),
                    placement.scope() == BlockLayout.Scope.CHIP ? null : topology.guess());
            List<ExposedBlock.Tap> taps = members.stream()
                    .map(member -> new ExposedBlock.Tap(member.group(), 0))
                    .toList();
            Limits fit = table.limits(name, NumberedGroup.maxActive(members));
            blocks.add(block(name, NumberedGroup.eventCount(members), fit, coverage, taps));
        });
        return blocks;
    }

    /** Without them {@code GE1} would be taken for the second instance of {@code GE}. */
    private static Set<String> withLegacyNames(AmdBlocks table) {
        Set<String> names = new HashSet<>(table.facts().keySet());
        names.addAll(table.layout().blocks().keySet());
        names.addAll(LEGACY_NAMES.keySet());
        return names;
    }

    private ExposedBlock block(String name, int events, Limits limits, Coverage coverage, List<ExposedBlock.Tap> taps) {
        Group group = taps.get(0).group();
        boolean narrow = calls.counterType(group.id(), group.counters()[0]) == ValueType.UINT32;
        long wrapNanos =
                narrow ? Block.nanosToWrap(0, (int) Math.ceil(coverage.weights().get(0))) : 0;
        return new ExposedBlock(new Block(name, events, limits, coverage, wrapNanos, List.of()), taps, null);
    }

    @Override
    public ClockHold holdClocks() {
        if (!CLOCKS_HELD.compareAndSet(false, true)) {
            throw new GpaException("another GpaContext is holding the GPU's clocks");
        }
        OptionalInt answer = calls.setClockMode(CLOCKS_PROFILING);
        if (answer.orElse(0) != CLOCKS_DONE) {
            CLOCKS_HELD.set(false);
            throw new GpaException(
                    answer.isEmpty()
                            ? "this AMD driver lacks glSetGpaDeviceClockModeAMDX; update it"
                            : "the driver refused to hold the clocks (answer " + answer.getAsInt()
                                    + "); on Windows it refuses after about 50 holds until the machine restarts,"
                                    + " and on Linux it needs write access to power_dpm_force_performance_level");
        }
        return contextUsable -> {
            if (contextUsable) {
                calls.setClockMode(CLOCKS_DEFAULT);
            }
            CLOCKS_HELD.set(false);
        };
    }
}
