package io.github.gpa4j.report;

import static io.github.gpa4j.report.Recordings.MS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.gpa4j.Results;
import io.github.gpa4j.report.internal.shared.AgentRecording;
import io.github.gpa4j.report.internal.shared.passes.CapturedCalls;
import io.github.gpa4j.report.internal.shared.passes.ProgramSource;
import io.github.gpa4j.report.internal.shared.places.JavaFrame;
import io.github.gpa4j.testkit.Browser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageTest {
    private static final String NAMES = "#samples tbody td:first-child";

    @TempDir
    private static Path folder;

    private static Browser browser;
    private static int pages;

    @BeforeAll
    static void startBrowser() throws Exception {
        browser = new Browser(folder.resolve("profile"));
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void thePageLoggedThrewAndFetchedNothing() {
        List<String> complaints = List.copyOf(browser.complaints);
        browser.complaints.clear();
        assertThat(complaints).isEmpty();
    }

    private static void open(Report report) throws Exception {
        Path page = folder.resolve(pages++ + ".html");
        report.write(Report.Format.HTML, page);
        browser.open(page);
    }

    @Test
    void aClickOnTheChartShowsThatFramesTimelineAndValues() throws Exception {
        open(Report.of(Recordings.sample()));
        browser.click("#frames .bar .faint ~ .faint + button");
        assertThat(browser.texts("#timeline h2")).containsExactly("Frame 3: 20.00 ms, 10.00 ms on the GPU");

        browser.drag("#frames .u-over", 0.02, 0.02, 0.7);
        assertThat(browser.texts("#timeline h2")).containsExactly("Frame 0: 10.00 ms, 8.00 ms on the GPU");
        assertThat(browser.texts(".gpu .slice")).containsExactly("scene 8.00 ms", "cie\u0144 3.00 ms");

        browser.choose("#samples select", 1);
        browser.click("#later");
        assertThat(browser.texts("#timeline .warning").get(0)).contains("hardware counters");
        assertThat(browser.texts("#samples tbody tr:first-child td.suspect")).startsWith("?25.00 ms", "?20.00 ms");
    }

    @Test
    void itOpensOnATypicalFrame() throws Exception {
        long[] millis = {90, 11, 15, 13, 12};
        open(Report.of(Recordings.write(folder.resolve("five.gpa"), millis.length, i -> millis[i] * MS)));

        assertThat(browser.texts("#timeline h2")).containsExactly("Frame 3: 13.00 ms, 12.00 ms on the GPU");
        assertThat(browser.texts("header + section .verdict").get(0)).startsWith("Limited by the GPU");
    }

    @Test
    void aCallLeadsToItsStackAndItsShaderWhichStayText() throws Exception {
        String source = "// </script><img src=x onerror=window.broken=1>\nvoid main() {}";
        List<JavaFrame> stack = List.of(new JavaFrame("<img src=x>", "a", "", 0));
        Path file = folder.resolve("programs.gpa");
        AgentRecording recording = AgentRecording.open(file);
        recording.program(new ProgramSource(
                "7",
                "<img src=x>",
                List.of(),
                List.of(new ProgramSource.Shader(ProgramSource.Stage.FRAGMENT, source)),
                ""));
        recording.program(new ProgramSource("8", "", List.of(), List.of(), "it was loaded as a binary"));
        recording.captured(new CapturedCalls(
                "frame 1",
                List.of(
                        new CapturedCalls.Item("draw 1", stack, "8", List.of(), "", "", ""),
                        new CapturedCalls.Item("draw 2", stack, "7", List.of(), "", "", ""))));
        recording.finish();

        open(Report.of(file));

        assertThat(browser.texts("#programs pre")).containsExactly(source);
        assertThat(browser.texts("#captured-0 .details .hint"))
                .containsExactly("It has no source, since it was loaded as a binary.");
        browser.click("#captured-0 tbody tr:last-child td");
        assertThat(browser.texts("#captured-0 pre")).containsExactly("<img src=x>.a", source);
        assertThat(browser.texts("img")).isEmpty();
    }

    @Test
    void theFindingsComeFirstAndStayText() throws Exception {
        String name = "<img src=x onerror=window.broken=1>";
        try (Game game = new Game()) {
            game.gpu.sample(name).takes(Duration.ofMillis(8)).counts("FragmentShaderInvocations", 800);
            Results results = game.gpa.measure(
                    game.gpa.enable("GPUTime", "FragmentShaderInvocations"),
                    pass -> pass.beginSample(name).close());
            open(Report.of(results).withTargetSize(10, 10));
        }

        assertThat(browser.texts("header + section li p")).startsWith("overdraw " + name + ": 7.00 ms");
        assertThat(browser.texts("img")).isEmpty();
    }

    @Test
    void theTableHasOwnAndInclusiveValuesSortsAndExplains() throws Exception {
        open(Report.of(Recordings.sample()));
        assertThat(browser.texts("#samples tbody tr:first-child td"))
                .startsWith("scene", "texture unit (TexUnitBusy 60.0%)", "1", "9.00 ms", "6.00 ms");

        String busy = "#samples thead tr:last-child th:nth-child(6) button";
        browser.click(busy);
        assertThat(browser.texts(NAMES)).containsExactly("scene/cie\u0144", "scene");
        browser.click(busy);
        assertThat(browser.texts(NAMES)).containsExactly("scene", "scene/cie\u0144");
        browser.click(busy);
        assertThat(browser.texts(NAMES)).containsExactly("scene", "cie\u0144");

        browser.click("#samples th.group + th.group");
        assertThat(browser.texts(".explanation").get(0))
                .contains("How busy the texture unit is.", "4 missing: not this frame's turn");
    }

    @Test
    void memoryAndTheAgentsFindingsAreThere() throws Exception {
        open(Report.of(Recordings.sample()));

        assertThat(browser.texts("#memory canvas")).hasSize(1);
        assertThat(browser.texts("#calls td"))
                .contains("glDrawArrays", "80.0%", "6.0%", "GL_TRIANGLES", "GL_INVALID_ENUM");
        assertThat(browser.texts("td")).contains("texture 7", "4.00 MiB", "glDrawArrays(GL_TRIANGLES, 0, 3)");
        browser.choose("#calls select", 1);
        assertThat(browser.texts("#calls td")).contains("glClear").doesNotContain("glEnable");
    }

    @Test
    void hostileNamesStayText() throws Exception {
        try (Game game = new Game()) {
            open(Report.of(game.measure(Recordings.HOSTILE_NAMES)));
        }

        assertThat(browser.texts(NAMES)).isEqualTo(Recordings.HOSTILE_NAMES);
        assertThat(browser.texts(".gpu .slice")).hasSameSizeAs(Recordings.HOSTILE_NAMES);
        assertThat(browser.texts("img")).isEmpty();
        assertThat(browser.evaluate("'broken' in window").asBoolean()).isFalse();
    }

    @Test
    void anHourKeepsEverySpikeAndEachCanBeClicked() throws Exception {
        int frames = 216_000;
        open(Report.of(Recordings.write(
                folder.resolve("hour.gpa"),
                frames,
                i -> i == frames / 4 ? 90 * MS : i % 500 == 250 ? 30 * MS : 16 * MS + i * 7919L % MS)));

        assertThat(browser.evaluate("charts[0].data[0].length").asInt()).isLessThan(9000);
        assertThat(browser.evaluate("charts[0].data[1].filter(nanos => nanos >= 30e6).length")
                        .asInt())
                .isEqualTo(frames / 500 + 1);
        browser.drag("#frames .u-over", 0.9, 0.9, 0.9);
        assertThat(browser.texts("#timeline h2").get(0)).doesNotContain("90.00 ms");
        browser.drag("#frames .u-over", 0.252, 0.252, 0.1);
        assertThat(browser.texts("#timeline h2")).containsExactly("Frame 54,000: 90.00 ms, 89.00 ms on the GPU");

        browser.drag("#frames .u-over", 0.5, 0.6, 0.5);
        assertThat(browser.evaluate("charts[0].scales.x.max - charts[0].scales.x.min")
                        .asDouble())
                .isCloseTo(357, withinPercentage(5));
        assertThat(browser.texts("#timeline h2").get(0)).startsWith("Frame 54,000");
    }

    @Test
    void aFrameWithNoNeighbourIsStillDrawn() throws Exception {
        String spikes = IntStream.range(0, 300)
                .mapToObj(i -> Recordings.frame(100L * i, 1000 * MS * i, 40 * MS))
                .collect(Collectors.joining());
        open(Report.of(
                Files.writeString(folder.resolve("spikes.gpa"), Recordings.HEADER + Recordings.COUNTERS + spikes)));

        assertThat(browser.evaluate("charts[0].series[1].points.filter(charts[0], 1, false).length")
                        .asInt())
                .isEqualTo(300);
    }

    @Test
    void aComparisonHasBothRunsFrameTimesAndTheRankedChanges() throws Exception {
        Path old = Recordings.write(folder.resolve("<img src=x>.gpa"), 300, i -> 10 * MS);
        Comparison comparison = Comparison.of(
                Report.of(old), Report.of(Recordings.write(folder.resolve("new.gpa"), 300, i -> 15 * MS)), 0.05);
        comparison.writePage(folder.resolve("comparison.html"));
        browser.open(folder.resolve("comparison.html"));

        assertThat(browser.texts(".verdict").get(0)).startsWith("Regression.");
        assertThat(browser.texts("#changes tbody tr:first-child td")).startsWith("REGRESSED");
        assertThat(browser.texts("#changes td")).containsSequence("10.00 ms", "15.00 ms", "+50.0%");
        assertThat(browser.evaluate("charts[0].data.slice(1).map(run => run.filter(Number.isFinite))"
                                + ".map(run => `${run.length} of ${[...new Set(run)]}`).join()")
                        .asText())
                .isEqualTo("300 of 10000000,300 of 15000000");
        assertThat(browser.texts("header p").get(0)).contains("<img src=x>.gpa");
        assertThatThrownBy(() -> comparison.writePage(old)).hasMessageContaining("its own recording");
    }

    @Test
    void oneFrameOfLoadingDoesNotFlattenAComparison() throws Exception {
        Report run = Report.of(Recordings.write(folder.resolve("loads.gpa"), 300, i -> (i == 2 ? 900 : 10) * MS));
        Comparison.of(run, run, 0.05).writePage(folder.resolve("loads.html"));
        browser.open(folder.resolve("loads.html"));

        assertThat(browser.evaluate("charts[0].scales.y.max").asLong()).isBetween(10 * MS, 30 * MS);
    }

    @Test
    void startUpNeitherFlattensTheChartNorCountsAsTimeInGl() throws Exception {
        String swap = "{\"type\":\"swap\",\"index\":%s,\"start\":%s,\"duration\":%s,\"gl\":%s,\"disturbed\":%s}\n";
        String swaps = IntStream.range(1, 30)
                .mapToObj(i -> swap.formatted(i, (3000 + 10 * i) * MS, 10 * MS, 4 * MS, false))
                .collect(Collectors.joining("", swap.formatted(0, 0, 3000 * MS, 900 * MS, true), ""));
        open(Report.of(Files.writeString(folder.resolve("starts.gpa"), Recordings.HEADER + swaps)));

        assertThat(browser.evaluate("charts[0].scales.y.max").asLong()).isBetween(10 * MS, 30 * MS);
        assertThat(browser.texts("#frames .hint").get(0)).contains("off the top");
        assertThat(browser.evaluate("report.frameMeasures.find(({name}) => name === 'GL time').max")
                        .asLong())
                .isEqualTo(4 * MS);
    }

    @Test
    void noLineCrossesTheFramesOfExperiments() throws Exception {
        String swap = "{\"type\":\"swap\",\"index\":%s,\"start\":%s,\"duration\":%s,\"disturbed\":%s}\n";
        String swaps = IntStream.range(0, 90)
                .mapToObj(i -> swap.formatted(i, 10 * i * MS, 10 * MS, i == 10 || (i >= 30 && i < 60)))
                .collect(Collectors.joining());
        Report run = Report.of(Files.writeString(folder.resolve("tries.gpa"), Recordings.HEADER + swaps));
        String strokes = "charts[0].data[1].filter(value => value !== undefined).map(value => value ? 'x' : ' ')"
                + ".join('').split(/ +/).map(stroke => stroke.length).join()";

        open(run);
        assertThat(browser.evaluate(strokes).asText()).isEqualTo("29,30");
        Comparison.of(run, run, 0.05).writePage(folder.resolve("tries.html"));
        browser.open(folder.resolve("tries.html"));
        assertThat(browser.evaluate(strokes).asText()).isEqualTo("29,30");
    }

    @Test
    void aLongNameLeavesRoomForAFigureInANarrowWindow() throws Exception {
        try (Game game = new Game()) {
            open(Report.of(game.measure(List.of("GaussianBlurEffect$Convolve1DEffect.render(program27)"))));
        }
        browser.resize(400, 900);
        int right = browser.evaluate(
                        "document.querySelector('#samples tbody td:nth-child(3)').getBoundingClientRect().right")
                .asInt();
        browser.resize(Browser.WIDTH, Browser.HEIGHT);

        assertThat(right).isLessThan(400);
    }

    @Test
    void anEmptyRecordingAndOneOfSwapsAloneStillMakeAPage() throws Exception {
        open(Report.of(Files.writeString(folder.resolve("empty.gpa"), Recordings.HEADER)));
        assertThat(browser.texts(".warning")).hasSize(2).anyMatch(warning -> warning.contains("Nothing was measured"));

        String swap = "{\"type\":\"swap\",\"index\":7,\"start\":0,\"duration\":5000000}";
        open(Report.of(Files.writeString(folder.resolve("swap.gpa"), Recordings.HEADER + swap)));
        assertThat(browser.texts("#timeline h2")).containsExactly("Frame 7: 5.00 ms");
    }
}
