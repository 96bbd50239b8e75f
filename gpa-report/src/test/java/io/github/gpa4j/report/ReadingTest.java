package io.github.gpa4j.report;

import static io.github.gpa4j.report.Recordings.COUNTERS;
import static io.github.gpa4j.report.Recordings.END;
import static io.github.gpa4j.report.Recordings.HEADER;
import static io.github.gpa4j.report.Recordings.MS;
import static io.github.gpa4j.report.Recordings.frame;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingTest {
    @TempDir
    private Path folder;

    private Path file(String content) throws IOException {
        return Files.writeString(folder.resolve("game.gpa"), content);
    }

    @Test
    void theSampleOfVersionOneOpensAndLeavesSuspectValuesOut() throws IOException {
        assertThat(Recordings.text(Recordings.sample()))
                .contains("Device: Example GPU, Driver 1.0\nClocks: held steady\n")
                .contains("Warning: The recorder dropped 1 of the frames")
                .contains("Frames: 3, and 1 dropped", "Slowest: #3 20.00 ms, #0 10.00 ms\n", "below: #1 30.00 ms")
                .contains("Frame time 15.00 ms 10.00 ms 20.00 ms 20.00 ms 20.00 ms 2 1\n")
                .contains("\nscene 6.00 ms 9.00 ms 8.00 ms 10.00 ms 10.00 ms 10.00 ms 2 1\n")
                .contains("\n cie\u0144 ~90.0% ~90.0% ~90.0% ~90.0% ~90.0% ~90.0% 1 2\n")
                .contains("scene/cie\u0144 texture unit (TexUnitBusy ~90.0%)")
                .contains("TexUnitBusy missing not this frame's turn 4", "GPUTime suspect counters were read 2")
                .contains("Results: menu", "In use, by all programs 1.00 MiB 2.00 MiB");
    }

    @Test
    void aCutAnywhereLoadsEveryCompleteLine() throws IOException {
        String lines = COUNTERS + frame(0, 0, 5 * MS) + frame(1, 5 * MS, 5 * MS);
        for (int cut = 0; cut <= lines.length(); cut += 3) {
            String kept = lines.substring(0, cut);
            Path file = file(HEADER + kept);
            long frames = kept.lines().filter(line -> line.endsWith("]]}")).count();

            assertThat(Recordings.csv(Report.of(file))).hasSize((int) frames);
            assertThat(Recordings.warnings(file)).singleElement().asString().contains("truncated");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aFileSavedAnotherWayReadsLikeAClean(String encoding) throws IOException {
        String clean = Files.readString(Recordings.sample()).replace("\\u0144", "\u0144");
        String expected = Recordings.text(Recordings.sample());
        for (String mark : List.of("", "\uFEFF")) {
            for (String ending : List.of("\n", "\r\n", "\r", " \n\n")) {
                byte[] bytes = (mark + clean.strip().replace("\n", ending)).getBytes(Charset.forName(encoding));
                assertThat(Recordings.text(Files.write(folder.resolve("saved.gpa"), bytes)))
                        .isEqualTo(expected);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "''|is empty",
                "frame,time|is not a gpa4j recording",
                "{\"traceEvents\":[]}|is not a gpa4j recording",
                "{\"format\":\"other\",\"version\":1}|is not a gpa4j recording",
                "{|cut or reformatted",
                "{\"format\":\"gpa4j-recording\",\"version\":2}|version 2, and this gpa4j reads version 1"
            })
    void aForeignOrNewerFileIsRefusedByName(String content, String message) throws IOException {
        Path file = file(content);
        assertThatThrownBy(() -> Recordings.text(file))
                .isInstanceOf(IOException.class)
                .hasMessageContainingAll(file.toString(), message);
    }

    @Test
    void aHugeForeignFileIsRefusedFromItsStart() throws IOException {
        Path file = file("x".repeat(4 << 20));
        List<Double> progress = new ArrayList<>();

        assertThatThrownBy(
                        () -> Recordings.as(Report.Format.TEXT, Report.of(file).withProgress(progress::add)))
                .hasMessageContaining("is not a gpa4j recording");
        assertThat(progress).isNotEmpty().allMatch(done -> done < 0.05);
    }

    @Test
    void twoRecordingsInOneFileAndAnEndlessLineAreRefused() throws IOException {
        assertThatThrownBy(() -> Recordings.text(file(HEADER + END + HEADER + END)))
                .hasMessageContaining("game.gpa:3: a second recording starts here");
        assertThatThrownBy(() -> Recordings.text(file(HEADER + "x".repeat(65 << 20))))
                .hasMessageContaining("game.gpa:2: the line is longer than the limit of 64 MiB");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "\"duration\":5000000|\"duration\":-1|'duration' is not a whole number",
                "\"index\":1,|``|'index' is missing",
                "\"values\":[4000000]|\"values\":[1,2]|one for each counter",
                "\"values\":[4000000]|\"values\":[1e999]|a finite number",
                "\"values\":[4000000]|\"values\":[[1,7]]|'values' is not",
                "\"cpu\"|\"parent\":0,\"cpu\"|before its parent",
                "frame|Frame|'type' is unknown",
                "[[0,|[[5,|'runs' is not",
                "\"scene\"|scene|not complete JSON"
            })
    void aDamagedLineCostsOnlyItself(String good, String bad, String message) throws IOException {
        String damaged = frame(1, 5 * MS, 5 * MS).replace(good, bad);
        Path file = file(HEADER + COUNTERS + frame(0, 0, 5 * MS) + damaged + frame(2, 10 * MS, 5 * MS) + END);

        assertThat(Recordings.csv(Report.of(file)))
                .extracting(row -> row.get("frame"))
                .containsExactly("0", "2");
        assertThat(Recordings.warnings(file)).singleElement().asString().contains("line 4", message);
    }

    @Test
    void aDamagedLineWithASampleNamedCountersCostsOnlyItself() throws IOException {
        String damaged = frame(1, 5 * MS, 5 * MS).replace("scene", "counters").replace("]]}", "");
        Path file = file(HEADER + COUNTERS + frame(0, 0, 5 * MS) + damaged + frame(2, 10 * MS, 5 * MS) + END);

        assertThat(Recordings.csv(Report.of(file)))
                .extracting(row -> row.get("frame") + " " + row.get("GPUTime"))
                .containsExactly("0 4000000", "2 4000000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"type\"", ":\"counters\"", "\"counters\":", "nanoseconds"})
    void framesAfterADamagedListOfCountersKeepTheirTimesButNoValue(String lost) throws IOException {
        String damaged = COUNTERS.replace("GPUTime", "Other").replace(lost, "?");
        Path file = file(HEADER
                + COUNTERS
                + frame(0, 0, 5 * MS)
                + damaged
                + frame(1, 5 * MS, 6 * MS)
                + COUNTERS
                + frame(2, 11 * MS, 5 * MS)
                + END);

        assertThat(Recordings.csv(Report.of(file)))
                .extracting(row -> row.get("frame_ns") + " " + row.get("GPUTime"))
                .containsExactly("5000000 4000000", "6000000 ", "5000000 4000000");
        assertThat(Recordings.warnings(file)).anyMatch(warning -> warning.contains("Line 4 named the counters"));
    }

    @Test
    void aByteThatIsNotTextCostsOnlyItsLine() throws IOException {
        String damaged = frame(1, 5 * MS, 5 * MS).replace("index", "ind\u00ffx");
        String text = HEADER + COUNTERS + damaged + frame(2, 10 * MS, 5 * MS) + END;
        Path file = Files.writeString(folder.resolve("game.gpa"), text, StandardCharsets.ISO_8859_1);

        assertThat(Recordings.csv(Report.of(file)))
                .extracting(row -> row.get("frame"))
                .containsExactly("2");
    }

    @Test
    void aVideoIsRefusedByName() throws IOException {
        Path file = file("\0\0\0\030ftypmp42");

        assertThatThrownBy(() -> Recordings.text(file)).hasMessageContaining(file + " is not a gpa4j recording");
    }

    @Test
    void samplesPastTheDepthLimitAreReported() throws IOException {
        String nested = IntStream.range(0, 600)
                .mapToObj(i -> ",{\"name\":\"\",\"parent\":" + i + ",\"cpu\":0,\"values\":[0]}")
                .collect(Collectors.joining());
        Path file = file(HEADER + COUNTERS + frame(0, 0, MS).replace("}],", "}" + nested + "],") + END);

        assertThat(Recordings.warnings(file)).singleElement().asString().contains("more than 512 deep");
    }

    @Test
    void fieldsOfALaterReleaseAreIgnored() throws IOException {
        String later = frame(0, 0, 5 * MS).replace("\"index\"", "\"power\":{\"watts\":[1]},\"index\"");
        Path file = file(HEADER + COUNTERS + later + END);

        assertThat(Recordings.warnings(file)).isEmpty();
        assertThat(Recordings.text(file)).contains("Frames: 1\n");
    }

    @Test
    void anyChangedCharacterGivesAReportOrAClearRefusal() throws IOException {
        String clean = Files.readString(Recordings.sample());
        Random random = new Random(4);
        for (int i = 0; i < 150; i++) {
            char[] text = clean.toCharArray();
            int at = HEADER.length() * 2 + random.nextInt(text.length - HEADER.length() * 2);
            text[at] = "0-9e[{\",\n x".charAt(random.nextInt(11));
            Report report = Report.of(file(new String(text)));

            assertThat(Recordings.as(Report.Format.TEXT, report)).startsWith("Device:");
            assertThat(Recordings.csv(report)).allMatch(row -> row.isConsistent());
            assertThat(Recordings.trace(report)).isNotEmpty();
        }
    }

    @Test
    void anHourOfFramesFitsASmallHeap() throws IOException {
        Path file = Recordings.write(folder.resolve("hour.gpa"), 216_000, i -> 16 * MS + i * 7919L % MS);
        assertThat(Files.size(file)).isGreaterThan(32L << 20);

        ChildJvm.on(DriverSetup.inherited())
                .option("-Xmx16m")
                .run(
                        WritePage.class,
                        file.toString(),
                        folder.resolve("hour.html").toString())
                .succeeded();
        assertThat(Files.size(folder.resolve("hour.html"))).isBetween(100_000L, 4_000_000L);
    }

    static final class WritePage {
        public static void main(String[] args) throws IOException {
            Report.of(Path.of(args[0])).write(Report.Format.HTML, Path.of(args[1]));
        }
    }
}
