package io.github.gpa4j.gl.internal.monitor.dialect;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.gl.internal.calls.Group;
import io.github.gpa4j.gl.internal.calls.MonitorCalls;
import io.github.gpa4j.gl.internal.monitor.amdgpu.AmdgpuDevice;
import io.github.gpa4j.gl.internal.monitor.amdgpu.PciAddress;
import io.github.gpa4j.internal.shared.log.Log;
import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.ChipLayout;
import io.github.gpa4j.spi.DeviceFacts;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

/** Mesa's radeonsi: finds out which chip it drives and how that is laid out, from the kernel if it can. */
final class Radeonsi implements Dialect {
    private static final int GPIN_UNITS = 1;
    private static final int GPIN_BACK_ENDS = 2;
    private static final int GPIN_ENGINES = 4;

    private final DeviceFacts device;
    private final MonitorCalls calls;

    Radeonsi(DeviceFacts device, MonitorCalls calls) {
        this.device = device;
        this.calls = calls;
    }

    @Override
    public Exposure expose(List<Group> groups, Supplier<Gpin> gpinReader, Catalog catalog) {
        Optional<PciAddress> address = address();
        OptionalInt pciId;
        Topology reported = null;
        String failure = "";
        try (AmdgpuDevice gpu = open(address)) {
            ByteBuffer info = gpu.info();
            reported = Topology.ofKernel(info);
            pciId = OptionalInt.of(info.getInt(Topology.PCI_ID));
        } catch (GpaException outOfReach) {
            failure = String.valueOf(outOfReach.getMessage());
            pciId = address.isPresent() ? address.get().amdDeviceId() : OptionalInt.empty();
        }
        Optional<Catalog.Chip> chip = Exposure.identify(catalog, device, pciId);
        AmdBlocks table = new AmdBlocks(catalog, chip, groups);
        ChipLayout layout = table.layout();
        AmdConstants constants = new AmdConstants(table);
        Map<String, List<NumberedGroup>> blocks =
                NumberedGroup.byBlock(groups, layout.blocks().keySet());
        if (blocks.isEmpty()) {
            return Exposure.of(chip, List.of(), constants.toMap(), absence(chip), pciId);
        }
        Gpin gpin = reported == null ? gpinReader.get() : null;
        Topology topology = gpin == null ? Objects.requireNonNull(reported) : guess(gpin, blocks, constants, failure);
        int units = gpin == null ? topology.workingUnits() : gpin.figure(GPIN_UNITS);
        constants.put(AmdConstants.UNITS, units, null);
        constants.put(AmdConstants.SIMDS, units * layout.simdsPerUnit(), null);
        constants.put(AmdConstants.ENGINES, topology.workingEngines(), topology.guess());
        constants.put(AmdConstants.ARRAYS, topology.workingArrays(), topology.guess());
        int pipes = Placement.of(layout.block("PA_SU"), topology).copies(topology);
        constants.put(AmdConstants.PRIMITIVE_PIPES, pipes, topology.guess());
        RadeonsiBlocks reader = new RadeonsiBlocks(blocks, topology, device.driver(), table);
        return Exposure.of(chip, reader.expose(), constants.toMap(), absence(chip), pciId);
    }

    /** Pieces a topology together from GPIN, the numbers of groups and the device table. */
    private static Topology guess(
            Gpin gpin, Map<String, List<NumberedGroup>> blocks, AmdConstants table, String failure) {
        int engines = gpin.figure(GPIN_ENGINES) > 0 ? gpin.figure(GPIN_ENGINES) : table.usual(AmdConstants.ENGINES);
        int units = gpin.figure(GPIN_UNITS) > 0 ? gpin.figure(GPIN_UNITS) : table.usual(AmdConstants.UNITS);
        int backEnds = gpin.figure(GPIN_BACK_ENDS);
        int unitsPerArray = (int) blocks.getOrDefault("TA", List.of()).stream()
                .filter(group -> group.second() == NumberedGroup.NONE || group.first() == 0)
                .count();
        int arrays = units > engines * unitsPerArray ? 2 : table.usualPer(AmdConstants.ARRAYS, AmdConstants.ENGINES, 1);
        // From gfx10 on nothing shows the slices. Cards have about one for each back end, and small APUs two.
        int slices =
                blocks.containsKey("TCC") ? blocks.get("TCC").size() : Math.max(backEnds, Math.min(4, 2 * backEnds));
        String why = "the chip's layout is a guess, because " + failure;
        // Each value gives this reason too, but a program that shows bare numbers would never tell its author.
        Log.warn("Most hardware counters will be estimates: " + why + ".");
        return Topology.guessed(engines, arrays, units, unitsPerArray, backEnds, slices, why);
    }

    private String absence(Optional<Catalog.Chip> chip) {
        String family = chip.map(Catalog.Chip::family).orElse("");
        if (family.equals("gfx11") || family.equals("gfx12")) {
            return "Mesa does not expose the hardware counters of " + family
                    + " chips to OpenGL; AMD's own driver does";
        } else if (System.getenv("RADEON_DISABLE_PERFCOUNTERS") != null) {
            return "RADEON_DISABLE_PERFCOUNTERS hides the hardware counters; unset it";
        }
        return "Mesa exposes no hardware counters on this chip; it has them from gfx7 (GCN 2) to gfx10.3 (RDNA 2)";
    }

    @Override
    public ClockHold holdClocks() {
        AmdgpuDevice gpu = open(address());
        try {
            gpu.holdClocks();
            return contextUsable -> gpu.close();
        } catch (GpaException refusal) {
            gpu.close();
            throw refusal;
        }
    }

    private Optional<PciAddress> address() {
        // The older radeon kernel driver calls itself DRM 2. It has none of the calls, and r600 may lack the UUID.
        return device.name().contains("DRM 2.") ? Optional.empty() : PciAddress.ofUuid(calls.deviceUuid());
    }

    private static AmdgpuDevice open(Optional<PciAddress> address) {
        return AmdgpuDevice.open(address.orElseThrow(() -> new GpaException("the amdgpu kernel driver is not in use")));
    }
}
