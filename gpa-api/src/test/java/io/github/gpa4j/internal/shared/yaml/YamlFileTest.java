package io.github.gpa4j.internal.shared.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class YamlFileTest {
    private static final String CLEAN = "format: 1\nname: Größe 😀\nslots: 4\n";

    private final FileErrors faults = new FileErrors();

    private YamlValue read(byte[] bytes) {
        try {
            return YamlFile.read("f.yaml", new ByteArrayInputStream(bytes), 1, faults);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private YamlValue read(String text) {
        return read(text.getBytes(StandardCharsets.UTF_8));
    }

    private void assertReadsClean(YamlValue root) {
        Fields fields = root.fields("format", "name", "slots");
        assertThat(fields.required("name").text()).isEqualTo("Größe 😀");
        assertThat(fields.required("slots").integer(0, 8, -1)).isEqualTo(4);
        assertThat(fields.get("slots").position().line()).isEqualTo(3);
        assertThat(faults.lines()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void everyEncodingAndLineEndReadsAlike(String encoding) {
        for (String mark : encoding.equals("UTF-8") ? List.of("", "\uFEFF") : List.of("\uFEFF")) {
            for (String lineEnd : List.of("\n", "\r\n", "\r")) {
                assertReadsClean(read((mark + CLEAN.replace("\n", lineEnd)).getBytes(Charset.forName(encoding))));
            }
        }
    }

    @Test
    void letterCaseAndStraySpacesDoNotMatter() {
        assertReadsClean(read("FORMAT :  1.0 \t\n\"Name \":\t' Größe 😀 '\nsLots:\u00A00x4\n\t\n\t# note"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void utf16WithNoMarkIsRefusedWithAdvice(String encoding) {
        assertThat(read("format: 1\n".getBytes(Charset.forName(encoding))).isPresent())
                .isFalse();
        assertThat(faults.lines()).singleElement().asString().contains("save the file as UTF-8");
    }

    @Test
    void tabsAndNoBreakSpacesAreKeptOnlyInsideQuotes() {
        Fields fields = read("format: 1 # 😀's\na:\t&x\t'1\t2'\nb:\u00A0\"\u00A03\u00A04\"\t# c\nc: it's\t5\u00A06\n")
                .fields("format", "a", "b", "c");

        assertThat(fields.get("a").text()).isEqualTo("1\t2");
        assertThat(fields.get("b").text()).isEqualTo("3\u00A04");
        assertThat(fields.get("c").text()).isEqualTo("it's 5 6");
        assertThat(faults.lines()).isEmpty();
    }

    @Test
    void everyLineIndentedWithATabIsReported() {
        assertThat(read("format: 1\na:\n\tb: 1\n  \tc: 2\n").isPresent()).isFalse();
        assertThat(faults.lines())
                .containsExactly(
                        "f.yaml:3:1: this line is indented with a tab; use spaces.",
                        "f.yaml:4:3: this line is indented with a tab; use spaces.");
    }

    static Stream<Object[]> refused() {
        return Stream.of(
                new Object[] {"", "f.yaml:1:1: the file holds no keys and values"},
                new Object[] {"```yaml\nformat: 1\n```\n", "f.yaml:1:1: this is a Markdown fence"},
                new Object[] {"- a\n", "f.yaml:1:1: the file holds no keys and values"},
                new Object[] {"x: 1\nformat: 2\n", "f.yaml:2:9: format 2 is newer than this gpa4j"},
                new Object[] {"format: 1\na: b: c\n", "f.yaml:2:5: this is not valid YAML"},
                new Object[] {"format: 1\na: `b`.c\n", "f.yaml:2:4: this is not valid YAML: plain text cannot start"},
                new Object[] {"format: 1\n---\nformat: 1\n", "f.yaml:2:1: this is not valid YAML: a second document"},
                new Object[] {"format: 1\na: x\u0001\n", "f.yaml:2:5: a control character"},
                new Object[] {"format: 1\na: \"\\UFFFFFFFF\"\n", "this is not valid YAML"},
                new Object[] {"format: 1\na: !!java.io.File x\n", "f.yaml:2:4: YAML tags are not read"},
                new Object[] {"format: 1\na: &a [*a]\n", "f.yaml:2:8: the alias 'a' stands before or inside"},
                new Object[] {"format: 1\na: " + "[".repeat(1_000_000), "f.yaml:2:19: lists and mappings nest deeper"},
                new Object[] {"format: 1\na: &a x\nb: [" + "*a,".repeat(101) + "]", "more aliases than the limit of 100"
                },
                new Object[] {doublingAliases(), "with its aliases written out, the file is larger than the limit"},
                new Object[] {"#".repeat(YamlFile.MAX_BYTES + 1), "f.yaml: the file is larger than the limit of 4 MiB."
                });
    }

    private static String doublingAliases() {
        StringBuilder text = new StringBuilder("format: 1\na0: &a0 x\n");
        for (int i = 1; i < 40; i++) {
            text.append("a" + i + ": &a" + i + " [*a" + (i - 1) + ", *a" + (i - 1) + "]\n");
        }
        return text.toString();
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("refused")
    void anUnreadableFileGivesOneFault(String text, String fault) {
        read(text).fields("format", "name").required("name");
        assertThat(faults.lines()).singleElement().asString().contains(fault);
    }

    @Test
    void aLegacyCodePageIsRefusedWithAdvice() {
        read("format: 1\nname: Größe\n".getBytes(StandardCharsets.ISO_8859_1));
        assertThat(faults.lines())
                .containsExactly(
                        "f.yaml:2:9: this is neither UTF-8 nor UTF-16 with a byte order mark; save it as UTF-8.");
    }

    @Test
    void aMissingFileAndAFolderAreFaults(@TempDir Path folder) {
        YamlFile.read(folder, 1, faults);
        YamlFile.read(folder.resolve("none.yaml"), 1, faults);
        assertThat(faults.lines()).hasSize(2);
        assertThat(faults.lines().get(0)).endsWith("this is a folder; name a file.");
        assertThat(faults.lines().get(1)).contains("none.yaml: there is no such file");
    }

    @Test
    void aFileAtTheSizeLimitIsRead() {
        String start = "format: 1\nname: ";
        String name = "x".repeat(YamlFile.MAX_BYTES - start.length());
        assertThat(read(start + name).fields("format", "name").get("name").text())
                .hasSameSizeAs(name);
    }

    @Test
    void faultsInValuesAreGatheredInFileOrder() {
        Fields fields = read("slots: 9\nSLOTS: 1\nnmae: x\nscale: 1d\nlive: [a]\n")
                .fields("format", "name", "slots", "scale", "live");
        fields.get("live").bool(false);
        fields.get("scale").number(0);
        fields.get("slots").integer(0, 8, 0);

        assertThat(faults.lines())
                .containsExactly(
                        "f.yaml:1:1: the format version is missing; start the file with 'format: 1'.",
                        "f.yaml:1:8: 'slots' must be a whole number from 0 to 8, not '9'.",
                        "f.yaml:2:1: duplicate 'SLOTS', first on line 1; remove or rename one.",
                        "f.yaml:3:1: unknown key 'nmae' in the file (its keys are format, name, slots, scale, live);"
                                + " did you mean 'name'?",
                        "f.yaml:4:8: 'scale' must be a number such as 64 or 0.5, not '1d'.",
                        "f.yaml:5:7: 'live' must be true or false, not a list.");
    }

    @Test
    void aFloodOfFaultsIsCutShortAndCannotDriveATerminal() {
        for (int i = 1; i <= 150; i++) {
            faults.add(new Position("f.yaml", i, 1), "bad \u001b[2J");
        }
        assertThat(faults.lines())
                .hasSize(101)
                .startsWith("f.yaml:1:1: bad \\x1b[2J")
                .endsWith("... and 50 more faults.");
    }
}
