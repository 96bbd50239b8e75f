package io.github.gpa4j.mock.internal;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.internal.shared.device.DeviceInspector;
import io.github.gpa4j.spi.DeviceFacts;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Query;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * A device as its driver presents it: what a device file holds.
 *
 * @param facts the GPU and its driver
 * @param lacking why each query that cannot be read cannot
 * @param hardware the hardware counters
 */
public record DeviceModel(DeviceFacts facts, Map<Query, String> lacking, Hardware hardware) {
    /** Copies the reasons, in the queries' order. */
    public DeviceModel {
        lacking = Collections.unmodifiableMap(new TreeMap<>(lacking));
    }

    /** Describes the device of an open context. */
    public static DeviceModel of(GpaContext gpa) {
        // First, because some drivers learn the PCI id only while they read their hardware.
        Hardware hardware = DeviceInspector.hardware(gpa);
        Map<Query, String> lacking = new EnumMap<>(Query.class);
        for (Query query : Query.values()) {
            String reason = DeviceInspector.whyLacking(gpa, query);
            if (reason != null) {
                lacking.put(query, reason);
            }
        }
        return new DeviceModel((DeviceFacts) gpa.device(), lacking, hardware);
    }
}
