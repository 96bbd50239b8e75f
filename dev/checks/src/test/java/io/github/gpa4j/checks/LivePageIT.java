package io.github.gpa4j.checks;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.cli.Gpa;
import io.github.gpa4j.examples.engines.LibGdxGame;
import io.github.gpa4j.examples.engines.SteeredGdxGame;
import io.github.gpa4j.testkit.Browser;
import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import io.github.gpa4j.testkit.Outcome;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Uses {@code gpa run --view} in Chromium, on the libGDX example under Xvfb. */
@Timeout(600)
class LivePageIT {
    private static final Pattern ADDRESS = Pattern.compile("live page is at (\\S+/)\\R");

    @TempDir
    Path folder;

    private Browser browser;

    @Test
    void framesArriveASpikeOpensAndEveryButtonWorks() throws Exception {
        try (Browser started = new Browser(folder.resolve("profile"))) {
            browser = started;
            CompletableFuture<Outcome> run = startGame();
            try {
                browser.open(address(run));
                watchFramesArrive();
                clickASpike();
                steerIntervals();
                chooseCounters();
                captureAndExperiment();
                // The browser logs the refusal of the misspelt counter.
                assertThat(browser.complaints).singleElement().asString().contains("409");
                // A game often covers the page, which must still get the end of the run.
                browser.evaluate("Object.defineProperty(document, 'hidden', {value: true}) && 0");
            } finally {
                Files.createFile(folder.resolve("quit"));
                run.join();
            }
            run.join().succeeded();
            browser.awaitText("#state-note", "gpa no longer follows the file");
            assertThat(browser.texts("#state")).containsExactly("Ended");
            assertThat(browser.texts("#frames .faint")).contains("Typical:");
            assertThat(browser.evaluate("controls.buttons.hidden").asBoolean()).isTrue();
        }
    }

    private CompletableFuture<Outcome> startGame() throws Exception {
        List<String> java = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"));
        Path log = Files.createFile(folder.resolve("log"));
        List<String> command = new ArrayList<>(List.of("sh", "-c", "exec \"$@\" 2>\"$0\"", log.toString()));
        command.addAll(java);
        command.addAll(List.of(Gpa.class.getName(), "run", "--view", "--stable-clocks", "--"));
        command.addAll(java);
        command.addAll(List.of(SteeredGdxGame.class.getName(), folder.toString()));
        ChildJvm child = ChildJvm.on(DriverSetup.llvmpipe(Mesa.V22)).underXvfb();
        return CompletableFuture.supplyAsync(() -> child.runCommand(command));
    }

    private URI address(CompletableFuture<Outcome> run) throws Exception {
        while (true) {
            String log = Files.readString(folder.resolve("log"));
            Matcher address = ADDRESS.matcher(log);
            if (address.find()) {
                return URI.create(address.group(1));
            }
            assertThat(run.isDone()).as(log).isFalse();
            Thread.sleep(50);
        }
    }

    private void watchFramesArrive() throws Exception {
        browser.awaitText("#state", "Live");
        browser.awaitText("#samples td", "default framebuffer");
        browser.choose("#samples select", 1);
        browser.await(
                "report.frameCount > " + (browser.evaluate("report.frameCount").asInt() + 30));
        assertThat(browser.texts("#samples option:checked")).startsWith("All frames");
        browser.choose("#samples select", 0);
        assertThat(Files.readString(folder.resolve("log"))).contains("The clocks are not held steady");
    }

    private void clickASpike() throws Exception {
        long after = browser.evaluate("points.at(-1).index").asLong();
        Files.createFile(folder.resolve("spike"));
        String spike = "points.find(point => point.index > " + after + " && point.duration >= "
                + SteeredGdxGame.SPIKE_MILLIS + "e6)";
        browser.await(spike + "?.index < points.at(-1).index - 10");
        // The pointer follows the spike as it scrolls, as a user's would.
        long index = browser.evaluate("pressed = true; " + spike + ".index").asLong();
        double across = browser.evaluate(
                        "charts[0].valToPos(" + spike + ".start / 1e9, 'x') / charts[0].over.clientWidth")
                .asDouble();
        double down = browser.evaluate("charts[0].valToPos(" + spike + ".duration, 'y') / charts[0].over.clientHeight")
                .asDouble();
        browser.drag("#frames .u-over", across, across, down);

        browser.awaitText("#timeline .gpu", "default framebuffer");
        assertThat(browser.texts("#timeline h2").get(0).replace(",", "")).startsWith("Frame " + index + ": 2.");
        int frames = browser.evaluate("report.frameCount").asInt();
        Thread.sleep(600);
        assertThat(browser.evaluate("report.frameCount").asInt()).isEqualTo(frames);
        browser.awaitText("#state", "Held");

        browser.click("#hold");
        browser.await("report.frameCount > " + frames);
        browser.click("#hold");
        browser.awaitText("#programs pre", "gl_FragColor");
        browser.click("#hold");
        assertThat(browser.evaluate("fetch(wholeRun.href).then(page => page.text())")
                        .asText())
                .contains("default framebuffer");
    }

    private void steerIntervals() throws Exception {
        press("#pause", "Paused.");
        assertThat(browser.texts("#answer pre").get(0)).contains("interval 1", "GPUTime", "default framebuffer");
        browser.awaitText("#state", "Paused");
        press("#resume", "Interval 2 has begun.");
        browser.awaitText("#state", "Live");
        press("#reset", "The totals start again from zero.");
        browser.awaitText("#calls option", "total since the last reset");
    }

    private void chooseCounters() throws Exception {
        browser.evaluate("document.getElementById('counter-names').value = 'GPUTim'");
        press("#read", "did you mean 'GPUTime'");
        browser.evaluate("document.getElementById('counter-names').value = 'GPUTime, PrimitivesSubmitted'");
        press("#read", "the counters are GPUTime, PrimitivesSubmitted.");
        browser.awaitText("#samples th", "PrimitivesSubmitted");
        browser.await("[...document.querySelectorAll('#samples td')].some(cell => cell.textContent === '"
                + 2 * LibGdxGame.SPRITES + "')");
    }

    private void captureAndExperiment() throws Exception {
        press("#draws", "sampled draw by draw");
        browser.awaitText("#samples option", "draw by draw");
        browser.click("#experiments");
        browser.awaitText("#experiments-progress", "The experiments have");
        browser.await("document.getElementById('experiments-0')");
        browser.awaitText("#experiments-progress", "The experiments have ended");
    }

    private void press(String button, String answer) throws Exception {
        browser.click(button);
        browser.awaitText("#answer p", answer);
    }
}
