package io.github.gpa4j.vk.internal.counters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.vulkan.KHRPerformanceQuery.VK_PERFORMANCE_COUNTER_SCOPE_COMMAND_BUFFER_KHR;
import static org.lwjgl.vulkan.KHRPerformanceQuery.VK_PERFORMANCE_COUNTER_SCOPE_COMMAND_KHR;
import static org.lwjgl.vulkan.KHRPerformanceQuery.VK_PERFORMANCE_COUNTER_STORAGE_FLOAT64_KHR;
import static org.lwjgl.vulkan.KHRPerformanceQuery.VK_PERFORMANCE_COUNTER_STORAGE_UINT64_KHR;
import static org.lwjgl.vulkan.KHRPerformanceQuery.VK_PERFORMANCE_COUNTER_UNIT_BYTES_KHR;
import static org.lwjgl.vulkan.KHRPerformanceQuery.VK_PERFORMANCE_COUNTER_UNIT_GENERIC_KHR;
import static org.lwjgl.vulkan.KHRPerformanceQuery.VK_PERFORMANCE_COUNTER_UNIT_HERTZ_KHR;

import io.github.gpa4j.Unit;
import io.github.gpa4j.spi.Block.DriverEvent;
import java.util.List;
import org.junit.jupiter.api.Test;

class OtherDriversTest {
    @Test
    void countersComeWithTheirUnitsAndOnlyWholeAmountsAddUp() {
        int command = VK_PERFORMANCE_COUNTER_SCOPE_COMMAND_KHR;
        int whole = VK_PERFORMANCE_COUNTER_STORAGE_UINT64_KHR;
        int fraction = VK_PERFORMANCE_COUNTER_STORAGE_FLOAT64_KHR;
        int generic = VK_PERFORMANCE_COUNTER_UNIT_GENERIC_KHR;

        List<CounterGroup> groups = PerformanceCounters.byCategory(List.of(
                new DriverCounter(0, "", "GPU", "Read", VK_PERFORMANCE_COUNTER_UNIT_BYTES_KHR, whole, command),
                new DriverCounter(
                        1, "", "Raw", "Whole", generic, whole, VK_PERFORMANCE_COUNTER_SCOPE_COMMAND_BUFFER_KHR),
                new DriverCounter(2, "", "GPU", "Per Vertex", generic, fraction, command),
                new DriverCounter(3, "", "GPU", "Clock", VK_PERFORMANCE_COUNTER_UNIT_HERTZ_KHR, whole, command)));

        assertThat(groups).hasSize(1);
        assertThat(groups.get(0).counters()).extracting(DriverCounter::index).containsExactly(0, 2, 3);
        assertThat(groups.get(0).block().driverEvents())
                .containsExactly(
                        new DriverEvent("Read", Unit.BYTES, false, true),
                        new DriverEvent("Per Vertex", Unit.ITEMS, true, true),
                        new DriverEvent("Clock", Unit.RATIO, true, true));
    }
}
