package io.github.gpa4j.internal.definitions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefinitionFaultsTest {
    @TempDir
    private Path folder;

    /** Loads files a.yaml, b.yaml and so on, whose bodies start on line 2. */
    private List<String> faults(String... bodies) throws IOException {
        List<Path> files = new ArrayList<>();
        for (String body : bodies) {
            files.add(Files.writeString(folder.resolve((char) ('a' + files.size()) + ".yaml"), "format: 1\n" + body));
        }
        IllegalArgumentException thrown =
                catchThrowableOfType(IllegalArgumentException.class, () -> Definitions.load(files));
        return thrown == null
                ? List.of()
                : thrown.getMessage()
                        .replace(folder + File.separator, "")
                        .lines()
                        .toList();
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }

    /** Counters C0 to Cn, each but the last made from the next. */
    private static String chain(int length, UnaryOperator<String> formula) {
        return "counters:\n"
                + lines(
                        length,
                        i -> "  C" + i + ": {unit: items, formula: '"
                                + (i == length - 1 ? "1" : formula.apply("C" + (i + 1))) + "'}");
    }

    @Test
    void allFaultsOfAllFilesComeTogether() throws IOException {
        List<String> faults = faults("""
                counters:
                  Typo:
                    unit: ratio
                    formula: GPUTime / VerticesSubmited
                  Ping: {unit: items, formula: Pong}
                  Pong: {unit: items, formula: 1 + Ping}
                  Broken: {unit: furlongs, formula: "2 * (Typo"}
                  UsesBroken: {unit: items, formula: Broken}
                  gputime: {unit: items, formula: "1"}
                """, """
                counters:
                  TYPO: {unit: items, formula: "1"}
                  Bare: {unit: items}
                """);

        assertThat(faults)
                .satisfiesExactly(
                        line -> assertThat(line)
                                .startsWith("a.yaml:5:24: unknown name 'VerticesSubmited' in Typo;"
                                        + " did you mean 'VerticesSubmitted'"),
                        line -> assertThat(line)
                                .isEqualTo("a.yaml:6:3: the formula of 'Ping' leads to a cycle: Ping -> Pong -> Ping."),
                        line -> assertThat(line)
                                .startsWith("a.yaml:8:18: 'unit' must be one of nanoseconds, cycles, bytes"),
                        line -> assertThat(line)
                                .startsWith("a.yaml:8:47: in the formula of 'Broken', expected an operator"),
                        line -> assertThat(line).startsWith("a.yaml:10:3: 'gputime' is reserved"),
                        line -> assertThat(line).startsWith("b.yaml:3:3: duplicate 'TYPO', first at a.yaml:3:3"),
                        line -> assertThat(line).startsWith("b.yaml:4:3: 'Bare' needs a 'formula'"));
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            counter: {}                                                 | did you mean 'counters'?
            counters: [A]                                               | 'counters' must be keys and values
            counters: {A: {formula: 1}}                                 | 'A' needs a value for 'unit'
            counters: {A B: {unit: items, formula: 1}}                  | 'A B' cannot be a name
            counters: {A: {unit: items, formula: [1]}}                  | 'formula' must be text, not a list
            counters: {A: {unit: items, formula: A}}                    | cycle: A -> A
            counters: {A: {unit: items, formula: sum(TA.TA_BUZY)}}      | did you mean 'TA_BUSY'
            counters: {A: {unit: items, formula: sum(GL2X.1)}}          | unknown block 'GL2X' in A
            counters: {A: {unit: items, formula: NUM_CU}}               | did you mean 'NUM_CUS'
            {counters: {N: {unit: items, formula: 1}}, chips: {c: {family: gfx9, constants: {n: 1}}}}|name of a constant
            families: {gfx9: {formulas: {TexUnitBuzy: 1}}}              | did you mean 'TexUnitBusy'
            families: {gfx9: {formulas: {GPUTime: 1}}}                  | is read from the driver
            families: {gfx9: {formulas: {VertexReuse: 1}}}              | one formula for every device
            families: {gfx9: {formulas: {TexUnitBusy: }}}               | 'TexUnitBusy' needs a value
            families: {gfx9: {formulas: {TexUnitBusy: TA.99999999999}}} | selects end at
            {counters: {A: {unit: items, formula: 1}}, families: {gfx9: {terms: {a: 1}}}} | has the name of a counter
            families: {gfx9: {events: {TA: {X: 5000}}}}                 | 'X' has select 5000
            families: {gfx9: {events: {TA: {15: X}}}}                   | name cannot be a number
            families: {gfx9: {events: {TAA: {X: 1}}}}                   | has no block 'TAA'; did you mean 'TA'
            families: {gfx9: {chipEvents: {vega100: {}}}}               | did you mean 'vega10'
            families: {gfx9: {without: TexUnitBuzy}}                    | inherits no formula or term
            families: {gfx1003: {events: {TA: {X: 1}}}}                 | or 'extends'); did you mean 'gfx103'
            families: {f: {extends: gfx1003}}                           | did you mean 'gfx103'
            families: {f: {extends: g}, g: {eventsOf: f}}               | cycle: f -> g -> f
            families: {f: {title: F, formulas: {TexUnitBusy: L2CacheHit}}} | f has no formula for 'L2CacheHit'
            families: {f: {title: F, blocks: {A: {slots: 1}}}}                    | needs 'events' and 'slots'
            families: {f: {title: F, blocks: {A: {like: B}}}}                     | no earlier block is called 'B'
            families: {f: {title: F, blocks: {A: {events: 1, slots: 1, pool: P}}}} | 'P' is not under 'pools'
            chips: {c: {family: gfx1003}}                               | did you mean 'gfx103'
            chips: {c: {}}                                              | needs a value for 'family'
            chips: {c: {family: gfx9, pci: 6818}}                       | in hexadecimal with its prefix
            chips: {c: {family: gfx9, pci: [0x1, 0x01]}}                | duplicate PCI id 0x0001
            chips: {c: {family: gfx9}, d: {family: gfx9, aliases: C}}   | duplicate chip name 'C'
            """)
    void oneMistakeGivesOneFault(String body, String fault) throws IOException {
        // A body in braces has several top-level keys.
        String keys =
                body.startsWith("{") ? body.substring(1, body.length() - 1).replace("}}, ", "}}\n") : body;

        assertThat(faults(keys))
                .singleElement()
                .asString()
                .containsPattern("^a.yaml:[23]:")
                .contains(fault);
    }

    @Test
    void aQuotedFormulaMayBeTypedWithTabsAndNoBreakSpaces() throws IOException {
        assertThat(faults("counters: {A: {unit: items, formula: 'max(1,\t2)\u00A0+ GPUTime'}}"))
                .isEmpty();
    }

    @Test
    void aCycleThatExistsInOneFamilyOnlyIsFound() throws IOException {
        assertThat(faults("""
                counters: {Mine: {unit: items, formula: TexUnitBusy}}
                families: {gfx9: {formulas: {TexUnitBusy: Mine}}}
                """))
                .containsExactly("a.yaml:2:12: the formula of 'Mine' leads to a cycle: Mine -> TexUnitBusy -> Mine.");
    }

    @Test
    void newBlocksInheritNoSelects() throws IOException {
        assertThat(faults("""
                families:
                  old: {title: Old, events: {TA: {BUSY: 1}}, formulas: {TexUnitBusy: max(TA.BUSY)}}
                  new: {extends: old, blocks: {TA: {events: 9, slots: 1}}}
                """))
                .containsExactly("a.yaml:4:3: unknown event 'TA.BUSY' in TexUnitBusy, which 'new' inherits; define it,"
                        + " or list TexUnitBusy under 'without'.");
    }

    @Test
    void twoFilesCannotNameOneEventTwice() throws IOException {
        assertThat(faults("families: {gfx9: {events: {TA: {X: 1}}}}", "families: {gfx9: {events: {ta: {x: 2}}}}"))
                .containsExactly("b.yaml:2:33: duplicate 'x', first at a.yaml:2:33; remove or rename one.");
    }

    @Test
    void aChainMayReachItsLimitButNotPassIt() throws IOException {
        assertThat(faults(chain(32, next -> next))).isEmpty();
        assertThat(faults(chain(33, next -> next)))
                .containsExactly(
                        "a.yaml:3:3: the formula of 'C0' starts a chain of more formulas than the limit of 32.");
        assertThat(faults(chain(10_000, next -> next))).first().asString().contains("limit of 32");
    }

    @Test
    void formulasThatGrowThroughTheirNamesAreRefused() throws IOException {
        assertThat(faults(chain(30, next -> next + "+" + next)))
                .singleElement()
                .asString()
                .contains("limit of 10000");
        assertThat(faults(chain(5, next -> "-".repeat(90) + next)))
                .singleElement()
                .asString()
                .contains("limit of 256 levels");
    }

    @Test
    void inheritanceIsBoundedInEitherOrder() throws IOException {
        String parentsFirst =
                "families:\n  f0: {title: F}\n" + lines(17, i -> "  f" + (i + 1) + ": {extends: f" + i + "}");
        String heirsFirst =
                "families:\n" + lines(17, i -> "  f" + i + ": {extends: f" + (i + 1) + "}") + "  f17: {title: F}";

        assertThat(faults(parentsFirst)).singleElement().asString().contains("more ancestors than the limit of 16");
        assertThat(faults(heirsFirst)).singleElement().asString().contains("more ancestors than the limit of 16");
    }

    @Test
    void whatMakesCheckingSlowIsBounded() throws IOException {
        String wide = "{unit: items, formula: 'max(1" + ",1".repeat(4000) + ")'}";

        assertThat(faults("families:\n" + lines(33, i -> "  f" + i + ": {title: F}")))
                .containsExactly("a.yaml:35:3: this file has more families than the limit of 32.");
        assertThat(faults("families:\n  f:\n    chipEvents:\n" + lines(33, i -> "      c" + i + ": {}")))
                .contains("a.yaml:37:7: this file has more chips under 'chipEvents' than the limit of 32.");
        assertThat(faults("families:\n  gfx9:\n    terms:\n" + lines(10_001, i -> "      t" + i + ": 1")))
                .containsExactly(
                        "a.yaml:10005:7: this file has more formulas under 'families' than the limit of 10000.");
        assertThat(faults("families: {f: {extends: [" + "gfx9, ".repeat(9) + "]}}"))
                .containsExactly("a.yaml:2:25: a family extends more families than the limit of 8.");
        assertThat(faults("counters:\n" + lines(30, i -> "  C" + i + ": " + wide)))
                .singleElement()
                .asString()
                .contains("a.yaml:27:", "more parts in all than the limit of 100000");
    }

    @Test
    void twoFilesCannotDeclareOneFamilyButOneMayAddToTheOthers() throws IOException {
        assertThat(faults("families: {f: {title: F}}", "families: {F: {extends: gfx9}}"))
                .containsExactly("b.yaml:2:12: duplicate 'F', first at a.yaml:2:12; remove or rename one.");
        assertThat(faults("families: {f: {events: {TA: {X: 1}}}}", "families: {f: {extends: gfx9}}"))
                .isEmpty();
    }

    @Test
    void manyUsesOfOneLargeFormulaAreRefused() throws IOException {
        String wide = "counters:\n  W: {unit: items, formula: 'max(1" + ",1".repeat(3998) + ")'}\n";

        assertThat(faults(wide + lines(248, i -> "  C" + i + ": {unit: items, formula: W}")))
                .isEmpty();
        assertThat(faults(wide + lines(249, i -> "  C" + i + ": {unit: items, formula: W}")))
                .singleElement()
                .asString()
                .contains("limit of 1000000");
    }

    @Test
    void suggestionsStopBeforeTheyMakeARefusalSlow() throws IOException {
        String stem = "N".repeat(90);

        List<String> faults = faults("counters:\n"
                + lines(1000, i -> "  " + stem + i + ": {unit: items, formula: " + (i < 50 ? stem + "x" : "1") + "}"));

        assertThat(faults).hasSize(50);
        assertThat(faults.get(0)).contains("did you mean");
        assertThat(faults.get(49)).doesNotContain("did you mean");
    }
}
