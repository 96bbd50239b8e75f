package io.github.gpa4j.cli.demo;

import io.github.gpa4j.CounterSet;
import io.github.gpa4j.GpaContext;
import io.github.gpa4j.internal.shared.device.DeviceInspector;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.Hardware;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Makes the mock count what a GPU of its size might for the scene. */
final class SimulatedScene {
    /** For a device that does not say how large it is. */
    private static final double USUAL_UNITS = 8;

    private final MockBackend mock;
    private final Map<Part, Runnable> parts = new EnumMap<>(Part.class);

    SimulatedScene(MockBackend mock, GpaContext gpa, CounterSet counters) {
        this.mock = mock;
        Hardware hardware = DeviceInspector.hardware(gpa);
        Hardware.Constant size = hardware.constants()
                .getOrDefault("NUM_CUS", hardware.constants().get("NUM_CORES"));
        double units = size == null ? USUAL_UNITS : Math.max(1, size.value());
        List<String> inputs = counters.counters().stream()
                .flatMap(counter -> counter.inputs().stream())
                .distinct()
                .toList();
        EventModel model = new EventModel();
        for (Part part : Part.values()) {
            Load load = Load.of(part, units);
            Map<String, Double> events = new LinkedHashMap<>();
            inputs.forEach(input -> events.put(input, model.total(input, copies(hardware, input), load)));
            events.values().removeIf(amount -> amount == 0);
            parts.put(part, () -> work(load, events));
        }
    }

    void draw(Part part) {
        Objects.requireNonNull(parts.get(part)).run();
    }

    private void work(Load load, Map<String, Double> events) {
        mock.elapse(load.time());
        events.forEach(mock::count);
    }

    private static int copies(Hardware hardware, String rawCounter) {
        return hardware.blocks().stream()
                .filter(block -> rawCounter.startsWith(block.name() + "."))
                .map(Block::coverage)
                .mapToInt(Coverage::copies)
                .findFirst()
                .orElse(1);
    }
}
