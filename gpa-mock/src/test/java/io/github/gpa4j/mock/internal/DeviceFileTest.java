package io.github.gpa4j.mock.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gpa4j.Unit;
import io.github.gpa4j.mock.MockBackend;
import io.github.gpa4j.spi.Block;
import io.github.gpa4j.spi.Coverage;
import io.github.gpa4j.spi.DeviceFacts;
import io.github.gpa4j.spi.Hardware;
import io.github.gpa4j.spi.Limits;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.testkit.Project;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DeviceFileTest {
    private static final String HEAD = "format: 1\ndevice: {vendor: V, name: N, driver: D}\n";

    /** The file is the first sample, as that release saved it. Never change it. */
    @Test
    void whatRelease110WroteStillOpens() {
        DeviceModel model = DeviceFileReader.read(SampleDevice.FILE.resolveSibling("device-1.1.0.yaml"));
        List<Block> blocks = model.hardware().blocks();

        assertThat(model.facts()).isEqualTo(SampleDevice.MODEL.facts());
        assertThat(model.hardware().constants()).containsEntry("NUM_CUS", new Hardware.Constant(8, null));
        assertThat(blocks).extracting(Block::eventCount).containsExactly(40, 226, 461, 235, 960, 509, 32, 509, 2);
        assertThat(blocks.get(8).driverEvents()).endsWith(new Block.DriverEvent("Warps", Unit.ITEMS, false, false));
    }

    @Test
    void format1StillOpens() {
        DeviceModel model = SampleDevice.MODEL;

        assertThat(model.facts())
                .isEqualTo(new DeviceFacts(
                        "Example", "Example GPU (rev 2)", "4.6 Example 1.0", OptionalInt.of(0x73BF), true));
        assertThat(model.lacking())
                .doesNotContainKeys(Query.TIME, Query.VERTICES_SUBMITTED, Query.PRIMITIVES_SUBMITTED)
                .containsEntry(Query.SAMPLES_PASSED, "the driver has no occlusion queries")
                .containsEntry(Query.START_DELAY, "its device file does not list that query");
        assertThat(model.hardware().family()).isEqualTo("gfx103");
        assertThat(model.hardware().chip()).isEqualTo("navi21");
        assertThat(model.hardware().constants())
                .containsEntry("NUM_CUS", new Hardware.Constant(8, null))
                .containsEntry("NUM_SIMDS", new Hardware.Constant(16, "taken from a table"));
        assertThat(SampleDevice.block("TA").eventCount()).isEqualTo(226);
        assertThat(SampleDevice.block("TA").wrapNanos()).isEqualTo(1_700_000_000L);
        assertThat(SampleDevice.block("SQ_PS").limits()).isEqualTo(new Limits(2, "PS", new Limits.Pool("SQ", 3)));
        assertThat(SampleDevice.block("Metrics").driverEvents())
                .containsExactly(
                        new Block.DriverEvent("Occupancy", Unit.PERCENTAGE, true, true),
                        new Block.DriverEvent("Warps", Unit.ITEMS, false, false));
    }

    @Test
    void whatIsLeftOutOfACoverageFollowsFromTheRest() {
        assertThat(SampleDevice.block("CPF").coverage()).isEqualTo(Coverage.perCopy(1));
        assertThat(SampleDevice.block("SQ").coverage()).isEqualTo(Coverage.perCopy(2));
        assertThat(SampleDevice.block("GL2C").coverage()).isEqualTo(new Coverage(4, List.of(4.0), null));
        assertThat(SampleDevice.block("TA").coverage()).isEqualTo(new Coverage(8, List.of(2.0, 2.0), null));
        assertThat(SampleDevice.block("CB").coverage())
                .isEqualTo(new Coverage(3, List.of(2.0, 1.0), "the back ends were not counted"));
    }

    @Test
    void aWrittenFileReadsBackTheSame() throws IOException {
        assertSame(read(DeviceFileWriter.write(SampleDevice.MODEL)), SampleDevice.MODEL);
    }

    @Property(tries = 100, seed = "1")
    void anyTextAndFigureFromADriverSurvives(@ForAll("texts") String text, @ForAll("figures") double figure)
            throws IOException {
        Block block = new Block(
                text,
                2,
                new Limits(1, text, new Limits.Pool(text, 1)),
                new Coverage(3, List.of(1 / 3.0, 1 / 3.0), text),
                0,
                List.of(
                        new Block.DriverEvent(text, Unit.BYTES, false, true),
                        new Block.DriverEvent(text, Unit.RATIO, true, true)));
        Map<Query, String> lacking = new EnumMap<>(Query.class);
        Stream.of(Query.values()).forEach(query -> lacking.put(query, text));
        DeviceModel model = new DeviceModel(
                new DeviceFacts("", text, text, OptionalInt.empty(), true),
                lacking,
                new Hardware(null, null, List.of(block), Map.of("N", new Hardware.Constant(figure, text)), ""));

        assertSame(read(DeviceFileWriter.write(model)), model);
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of("a", "null", " ", ": ", "#", "\"", "\\", "\n", "\t", "[", "}", ",", "*", "\0", "é", "😀")
                .list()
                .ofMaxSize(8)
                .map(parts -> String.join("", parts).strip())
                .filter(text -> !text.isEmpty());
    }

    @Provide
    Arbitrary<Double> figures() {
        return Arbitraries.of(0.0, 0.1, -7.0, 1 / 3.0, 1e9, 1e300, 1e-300);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "UTF-8, false"})
    void aFileSavedOnWindowsReadsLikeACleanOne(Charset charset, boolean marked) throws IOException {
        String text =
                (marked ? "\uFEFF" : "") + Files.readString(SampleDevice.FILE).replace("\n", " \r\n");

        assertSame(
                DeviceFileReader.read("d.yaml", new ByteArrayInputStream(text.getBytes(charset))), SampleDevice.MODEL);
    }

    @Test
    void modesAndPoolsMatchInAnyLetterCase() throws IOException {
        List<Block> blocks = read(HEAD + """
                        pools: {SQ: 3}
                        blocks:
                          A: {events: 1, slots: 1, mode: PS, pool: SQ}
                          B: {Events: 1, SLOTS: 1, mode: ps, pool: sq}
                        """).hardware().blocks();

        assertThat(blocks.get(1).limits()).isEqualTo(blocks.get(0).limits());
    }

    @Test
    void allFaultsAreReportedTogetherWithTheirPlaces() {
        String file = """
                format: 1
                device: {vendor: V, name: N, pciId: 0x12345}
                queries: [GPUTme, SamplesPassed]
                lacks: {SamplesPassed: no}
                absence: none
                constants: {NUM_CUS: many}
                pools: {Shared: 4}
                blocks:
                  TA: {events: 10, slot: 2}
                  TD: {events: 10, slots: 2, pool: Shard}
                  CB: {events: 10, slots: 2, readings: 3, covers: [1, 0]}
                  SP: {events: 3, slots: 2, names: [a, b]}
                """;

        assertThatThrownBy(() -> read(file))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll(
                        "d.yaml:2:9: 'device' needs a value for 'driver'.",
                        "d.yaml:2:37: 'pciId' must be a whole number from 0 to 65535",
                        "d.yaml:3:11: unknown query 'GPUTme'; did you mean 'GPUTime'?",
                        "d.yaml:4:9: SamplesPassed is under both",
                        "d.yaml:6:22: 'NUM_CUS' must be a number",
                        "d.yaml:9:20: unknown key 'slot'",
                        "d.yaml:10:36: the pool 'Shard' is not listed under 'pools'; did you mean 'Shared'?",
                        "d.yaml:11:51: 'covers' has 2 numbers for 3 readings",
                        "d.yaml:11:55: a reading must cover",
                        "d.yaml:12:16: 'events' is 3, but 2 are named");
    }

    @Test
    void aNewerOrForeignOrAbsentFileIsRefusedByName(@TempDir Path folder) {
        assertThatThrownBy(() -> read("format: 2\nfuture: 1")).hasMessageContainingAll("d.yaml", "format 2 is newer");
        assertThatThrownBy(() -> read("format: 1\ncounters: {}"))
                .hasMessageContainingAll("unknown key 'counters'", "needs a value for 'device'");
        assertThatThrownBy(() -> MockBackend.load(folder.resolve("gone.yaml")))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("gone.yaml", "no such file");
    }

    @Test
    void aDevicePastTheLimitsIsRefused() {
        assertThatThrownBy(() -> read(blocks(1025, "events: 1"))).hasMessageContaining("limit of 1024");
        assertThatThrownBy(() -> read(blocks(16, "events: 65536"))).hasMessageContaining("limit of 1000000");
        assertThatThrownBy(() -> read(blocks(1, "events: 65537"))).hasMessageContaining("from 0 to 65536");
        assertThatThrownBy(() -> read(blocks(1, "events: 1, copies: 1025"))).hasMessageContaining("from 1 to 1024");
    }

    @ParameterizedTest
    @MethodSource("io.github.gpa4j.mock.MockBackend#deviceNames")
    void everyShippedDeviceOpensAndSurvivesBeingSaved(String name) throws IOException {
        DeviceModel model = ShippedDevices.load(name.toUpperCase(Locale.ROOT));

        assertThat(model.lacking()).doesNotContainKey(Query.TIME);
        assertSame(read(DeviceFileWriter.write(model)), model);
    }

    @Test
    void everyShippedFileIsListed() throws IOException {
        try (Stream<Path> files =
                Files.list(Project.root().resolve("gpa-mock/src/main/resources/META-INF/gpa4j/mock"))) {
            assertThat(files.map(file -> file.getFileName().toString().replace(".yaml", "")))
                    .containsExactlyInAnyOrderElementsOf(MockBackend.deviceNames());
        }
    }

    private static String blocks(int count, String fields) {
        return IntStream.range(0, count)
                .mapToObj(i -> "  B" + i + ": {slots: 1, " + fields + "}\n")
                .collect(Collectors.joining("", HEAD + "blocks:\n", ""));
    }

    private static DeviceModel read(String text) throws IOException {
        return DeviceFileReader.read("d.yaml", new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Blocks are equal by name alone, but their text shows all of them. */
    private static void assertSame(DeviceModel actual, DeviceModel expected) {
        assertThat(actual).isEqualTo(expected).hasToString(expected.toString());
    }
}
