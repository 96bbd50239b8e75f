package io.github.gpa4j.gl.internal.monitor.dialect;

import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.DeviceFacts;
import io.github.gpa4j.spi.Hardware;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A driver's groups as blocks.
 *
 * @param hardware what the core plans with
 * @param blocks the way back from each of its blocks to the groups, by block name
 * @param pciId the PCI device id, if it came to light
 */
public record Exposure(Hardware hardware, Map<String, ExposedBlock> blocks, OptionalInt pciId) {
    static Exposure of(
            Optional<Catalog.Chip> chip,
            List<ExposedBlock> blocks,
            Map<String, Hardware.Constant> constants,
            String absence,
            OptionalInt pciId) {
        Map<String, ExposedBlock> byName = new LinkedHashMap<>();
        blocks.forEach(exposed -> byName.putIfAbsent(exposed.block().name(), exposed));
        Hardware hardware = new Hardware(
                chip.map(Catalog.Chip::family).orElse(null),
                chip.map(Catalog.Chip::name).orElse(null),
                byName.values().stream().map(ExposedBlock::block).toList(),
                Map.copyOf(constants),
                blocks.isEmpty() ? absence : "");
        return new Exposure(hardware, byName, pciId);
    }

    /** Recognises the chip, by its PCI id if that has come to light. */
    static Optional<Catalog.Chip> identify(Catalog catalog, DeviceFacts device, OptionalInt pciId) {
        return catalog.identify(
                new DeviceFacts(device.vendor(), device.name(), device.driver(), pciId, device.simulated()));
    }
}
