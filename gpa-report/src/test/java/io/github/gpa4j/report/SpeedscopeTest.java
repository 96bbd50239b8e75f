package io.github.gpa4j.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.testkit.Browser;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Needs;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens traces in speedscope, which warns on its console of every slice that it cannot close. */
class SpeedscopeTest {
    @TempDir
    private static Path folder;

    private static Path viewer;
    private static Browser browser;
    private static int traces;

    @BeforeAll
    static void startBrowser() throws Exception {
        viewer = Needs.file(DriverSetup.cache().resolve("speedscope-1.25.0/dist/release/index.html"));
        browser = new Browser(folder.resolve("profile"));
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @Test
    void slicesThatTouchOrHaveNoLengthAllClose() throws Exception {
        Random random = new Random(1);
        StringBuilder recording = new StringBuilder(Recordings.HEADER);
        long start = 0;
        for (int index = 0; index < 200; index++) {
            long duration = 16_000_000 + random.nextInt(1_000_000);
            recording.append(packedFrame(index, start, duration, random.nextInt(16_000_000)));
            start += duration;
        }
        Path file = Files.writeString(folder.resolve("packed.gpa"), recording);

        assertThat(warningsAbout(Recordings.as(Report.Format.TRACE, file))).isEmpty();
    }

    @Test
    void aRecordingWithEveryKindOfLineOpens() throws Exception {
        assertThat(warningsAbout(Recordings.as(Report.Format.TRACE, Recordings.sample())))
                .isEmpty();
    }

    /** In floating point, 0.1 + 0.2 is more than 0.3. */
    @Test
    void speedscopeDoesWarnOfSlicesThatTouchExactly() throws Exception {
        String trace = """
                {"traceEvents":[{"ph":"X","name":"a","pid":1,"tid":1,"ts":0,"dur":0.1},
                {"ph":"X","name":"b","pid":1,"tid":1,"ts":0.1,"dur":0.2},
                {"ph":"X","name":"c","pid":1,"tid":1,"ts":0.3,"dur":1}]}""";

        assertThat(warningsAbout(trace)).anyMatch(warning -> warning.contains("still open"));
    }

    /** The scene fills the frame. In it are a sample of no length, then two that meet at {@code middle} and fill it. */
    private static String packedFrame(int index, long start, long duration, long middle) {
        return "{\"type\":\"frame\",\"index\":" + index + ",\"start\":" + start + ",\"duration\":" + duration
                + ",\"samples\":[{\"name\":\"scene\",\"cpu\":0},{\"name\":\"empty\",\"parent\":0,\"cpu\":0},"
                + "{\"name\":\"opaque\",\"parent\":0,\"cpu\":0},{\"name\":\"sky\",\"parent\":0,\"cpu\":0}],\"runs\":"
                + List.of(run(0, 0, duration), run(1, 0, 0), run(2, 0, middle), run(3, middle, duration)) + "}\n";
    }

    private static List<Long> run(long sample, long from, long to) {
        return List.of(sample, from, to, from, to);
    }

    /** Hands the trace over as speedscope's own command does: as a script that the address names. */
    private static List<String> warningsAbout(String trace) throws Exception {
        String encoded = Base64.getEncoder().encodeToString(trace.getBytes(StandardCharsets.UTF_8));
        Path script = Files.writeString(
                folder.resolve(++traces + ".js"), "speedscope.loadFileFromBase64('trace.json', '" + encoded + "')");
        browser.complaints.clear();
        browser.open(URI.create(viewer.toUri() + "?" + traces + "#localProfilePath="
                + script.toUri().getRawPath()));
        // The title gains the file's name once every track has been imported.
        browser.evaluate("new Promise(done => setInterval(() => document.title.includes('trace.json') && done(), 20))");
        return browser.complaints.stream()
                .filter(message -> message.contains("\"type\":\"warning\"") || message.contains("exceptionThrown"))
                .toList();
    }
}
