package io.github.gpa4j.agent;

import static io.github.gpa4j.agent.games.VulkanGame.FRAMES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import io.github.gpa4j.agent.games.SlowVulkanGame;
import io.github.gpa4j.agent.games.VulkanGame;
import io.github.gpa4j.report.Comparison;
import io.github.gpa4j.report.Report;
import io.github.gpa4j.report.internal.findings.FindingKind;
import io.github.gpa4j.report.internal.model.Swap;
import io.github.gpa4j.report.internal.shared.calls.Draws;
import io.github.gpa4j.report.internal.shared.calls.ObjectMemory;
import io.github.gpa4j.report.internal.shared.heap.HeapBudget;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import io.github.gpa4j.testkit.Outcome;
import io.github.gpa4j.testkit.Project;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Comparator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs games on lavapipe under the validation layer, with no GL binding on their class path. */
class VulkanIT {
    private static final String COUNT = "PrimitivesSubmitted";
    private static final Path SHADER =
            Project.root().resolve("gpa-vk/src/main/resources/io/github/gpa4j/vk/internal/shared/scene.vert.spv");

    @TempDir
    Path folder;

    private Launch launch(String lwjgl, String options) {
        return new Launch(folder, options)
                .on(DriverSetup.lavapipe(Mesa.V25))
                .libraries(Jars.vulkan(lwjgl))
                .option("-Dshader=" + SHADER);
    }

    /** The layer reports on standard output, where this game says nothing. */
    private static String play(Launch launch, String variant) {
        Outcome outcome = launch.run(VulkanGame.class, variant).succeeded();
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).doesNotContain("detached");
        assertDrawsAreExact(launch.recorded());
        return outcome.err();
    }

    private static void assertDrawsAreExact(Recorded recorded) {
        assertThat(recorded.total.frames()).isEqualTo(FRAMES);
        assertThat(recorded.swaps).extracting(Swap::draws).containsOnly(8L);
        assertThat(recorded.total.draws())
                .containsExactly(
                        new Draws("line list", FRAMES, 0, 12 * FRAMES, 6 * FRAMES),
                        new Draws("triangle list", 5 * FRAMES, 0, 3 * 36 * FRAMES, 36 * FRAMES),
                        new Draws("triangle strip", 2 * FRAMES, 0, 16 * FRAMES, 12 * FRAMES));
    }

    @ParameterizedTest
    @CsvSource({"oldest, plain", "newest, moved"})
    void labelsAndRenderPassesBecomeSamplesWithExactCounts(String lwjgl, String variant) {
        Launch launch = launch(lwjgl, "counters=GPUTime," + COUNT);

        assertThat(play(launch, variant)).contains("llvmpipe", "Vulkan calls").doesNotContain("GL ");

        Recorded recorded = launch.recorded();
        assertThat(recorded.frames).hasSizeGreaterThanOrEqualTo(FRAMES - 1).allSatisfy(frame -> {
            assertThat(Recorded.values(frame, COUNT))
                    .containsExactly(
                            entry("shadows", 10.0),
                            entry("world", 20.0),
                            entry("world/trées", 20.0),
                            entry("render pass 1", 3.0),
                            entry("render pass 1/hud", 2.0),
                            entry("own query", Double.NaN),
                            entry("eyes", 2 * 6.0),
                            entry("rendering 16x16", 12.0));
            assertThat(Recorded.values(frame, "GPUTime").get("shadows")).isPositive();
        });
    }

    @Test
    void callsAndDeviceMemoryAreCountedWithoutCounters() throws IOException {
        Launch launch = launch("oldest", "mode=trace");

        play(launch, "plain");

        Recorded recorded = launch.recorded();
        assertThat(Recorded.calls(recorded.total))
                .contains(entry("vkCmdDraw", 1L + 7 * FRAMES), entry("vkCreateDevice", 1L))
                .contains(entry("vkQueuePresentKHR", (long) FRAMES), entry("vkEnumeratePhysicalDevices", 1L));
        assertThat(recorded.traced).anyMatch(call -> call.arguments().endsWith(", 30, 1, 0, 0"));
        ObjectMemory peak = recorded.memory.stream()
                .max(Comparator.comparingLong(ObjectMemory::liveBytes))
                .orElseThrow();
        assertThat(peak.kinds()).containsExactly(new ObjectMemory.Kind("memory allocation", 2, (1 << 20) + 4096, 0));
        assertThat(peak.largest().get(0).description()).contains("terrain");
        assertThat(recorded.memoryAtExit().kinds())
                .containsExactly(new ObjectMemory.Kind("memory allocation", 0, 0, 2));
        Report report = Report.of(launch.file());
        StringWriter trace = new StringWriter();
        report.write(Report.Format.TRACE, trace);
        assertThat(trace.toString()).contains("Vulkan calls", "Vulkan time").doesNotContain("GL ");
        StringWriter page = new StringWriter();
        report.write(Report.Format.HTML, page);
        assertThat(page.toString()).contains("\"api\":\"Vulkan\"").doesNotContain("GL calls");
        assertThat(Comparison.of(report, report, 0.05, "VulkanCalls", "VulkanMemory")
                        .regressed())
                .isFalse();
    }

    @Test
    void aGameWhoseDeviceRefusesOurFeaturesGetsTheOneThatItAskedFor() {
        String screen = play(launch("oldest", "counters=GPUTime,draw-by-draw=2"), "picky");

        assertThat(screen).contains("the game has the one that it asked for", "GPUTime is left out", "hostQueryReset");
        assertThat(screen).contains("Only a GL game can be sampled draw by draw");
    }

    @ParameterizedTest
    @CsvSource({
        "java, JAVA_WORK, simulateCrowd",
        "compile, SHADER_COMPILE, VulkanStage.",
        "wait, GPU_WAIT, readBack",
        "leak, LEAK, VulkanStage.",
    })
    void aFaultIsNamed(String fault, FindingKind kind, String place) {
        Diagnosis.of(launch("oldest", "counters=GPUTime"), SlowVulkanGame.class, fault)
                .assertNames(kind, place);
    }

    @Test
    void collectionsAreTracedToTheMethodThatAllocates() {
        Launch launch = launch("oldest", "counters=GPUTime").option("-Xms400m", "-Xmx400m", "-Xmn100m");

        Diagnosis.of(launch, SlowVulkanGame.class, "garbage").assertNames(FindingKind.GC_PAUSE, "spawnParticles");
    }

    /** By the counting rule, a draw on navi21 takes a millisecond and starts 8,016,120 waves. */
    @ParameterizedTest
    @ValueSource(strings = {"none", "moved"})
    void radvsHardwareCountersAreRead(String variant) {
        Launch launch = launch("oldest", "counters=GPUTime,Wavefronts").on(DriverSetup.radv("navi21", Mesa.V25));

        assertThat(launch.run(SlowVulkanGame.class, variant).succeeded().out()).isEmpty();

        assertThat(launch.recorded().frames)
                .anyMatch(frame -> frame.timing().intrusive())
                .anyMatch(frame -> !frame.timing().intrusive())
                .allSatisfy(frame -> {
                    boolean counted = frame.timing().intrusive();
                    assertThat(Recorded.values(frame, counted ? "Wavefronts" : "GPUTime"))
                            .containsExactly(entry("render pass 1", counted ? 8_016_120 : 1e6));
                });
    }

    @Test
    void tooManyCommandBuffersAreOwnedUpToAndKeptOutOfTheHeap() {
        Outcome outcome = launch("oldest", "counters=GPUTime," + COUNT)
                .option("-Xmx48m", "-XX:MarkSweepDeadRatio=0")
                .run(SlowVulkanGame.class, "greedy")
                .succeeded();

        assertThat(outcome.err()).contains("so draws are missing", "so counters are missing");
        assertThat(outcome.out().lines().map(Long::valueOf)).hasSize(3).allMatch(used -> used < HeapBudget.TOTAL_BYTES);
    }
}
