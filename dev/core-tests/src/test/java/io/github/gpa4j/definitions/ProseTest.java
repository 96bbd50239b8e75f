package io.github.gpa4j.definitions;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.internal.definitions.Definitions;
import io.github.gpa4j.internal.definitions.Family;
import io.github.gpa4j.internal.definitions.Formula;
import io.github.gpa4j.internal.definitions.Meaning;
import io.github.gpa4j.internal.definitions.Prose;
import io.github.gpa4j.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The text is the product, so it is checked like code. */
class ProseTest {
    private static final Pattern CAMEL_CASE = Pattern.compile("\\b[A-Z][A-Za-z0-9]*[A-Z][a-z]+[A-Za-z0-9]*\\b");
    private static final Set<String> NOT_COUNTERS =
            Set.of("CounterSet", "EmitVertex", "GeometryShader", "GPUPerfAPI", "MemoryCache", "RenderDoc");

    private final Definitions definitions = Definitions.load(List.of());
    private final List<String> counters =
            definitions.meanings().stream().map(Meaning::name).toList();

    @Test
    void everyCounterHasASummaryAndAdviceInWholeSentences() {
        assertThat(counters).hasSizeGreaterThan(250);
        for (String counter : counters) {
            Prose prose = definitions.prose(counter);
            assertThat(prose.summary()).as(counter).hasSizeBetween(40, 300).endsWith(".");
            assertThat(prose.reading()).as(counter).hasSizeBetween(40, 300).endsWith(".");
            assertThat(prose.caveat()).as(counter).matches("|.{20,300}\\.");
        }
    }

    @Test
    void noTwoCountersShareASummaryOrAdvice() {
        assertThat(counters.stream().map(definitions::prose).flatMap(p -> Stream.of(p.summary(), p.reading())))
                .doesNotHaveDuplicates();
    }

    @Test
    void theTextPointsOnlyToCountersThatExist() {
        for (String counter : counters) {
            Prose prose = definitions.prose(counter);
            assertThat(unknownNames(prose.summary() + " " + prose.reading() + " " + prose.caveat()))
                    .as(counter)
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"choosing-counters.md", "amd-differences.md"})
    void theGuidesPointOnlyToCountersThatExist(String page) throws IOException {
        assertThat(unknownNames(guide(page))).isEmpty();
    }

    @Test
    void everyRecordedDifferenceFromAmdIsInTheGuide() throws IOException {
        Set<String> differing = new TreeSet<>();
        for (String name : definitions.families()) {
            if (!name.contains("gfx")) {
                continue;
            }
            Family family = definitions.family(name, null).orElseThrow();
            counters.stream()
                    .filter(counter -> !family.formula(counter)
                            .map(Formula::differs)
                            .orElse("")
                            .isEmpty())
                    .forEach(counter -> differing.add("`" + counter + "`"));
        }
        assertThat(guide("amd-differences.md")).contains(differing);
    }

    @Test
    void theTextWarnsOfTheKnownTraps() {
        assertThat(definitions.prose("SamplesPassed").caveat()).contains("occlusion query", "fails");
        assertThat(definitions.prose("FragmentInvocations").caveat()).contains("tile memory", "far fewer");
        assertThat(definitions.prose("TextureBytesRead").caveat()).contains("total traffic");
    }

    private List<String> unknownNames(String text) {
        return CAMEL_CASE
                .matcher(text)
                .results()
                .map(match -> match.group())
                .filter(name -> !name.matches("[A-Z]+s"))
                .filter(name -> !counters.contains(name) && !NOT_COUNTERS.contains(name))
                .toList();
    }

    private static String guide(String page) throws IOException {
        return Files.readString(Project.root().resolve("docs").resolve(page));
    }
}
