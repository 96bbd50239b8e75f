package io.github.gpa4j.internal.definitions;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.internal.definitions.DefinitionFile.ChipEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.CounterEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.FamilyEntry;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.internal.shared.yaml.FileErrors;
import io.github.gpa4j.internal.shared.yaml.Position;
import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.Query;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Shipped files are trusted at run time, so here they get the checks that a user's file gets, and more. */
class ShippedFilesTest {
    private static final Path FOLDER =
            Path.of(System.getProperty("gpa4j.root"), "counter-defs/src/main/resources/META-INF/gpa4j");

    private final LayeredDefinitions definitions = LayeredDefinitions.load(List.of());

    private static List<String> filesIn(String folder) throws IOException {
        try (Stream<Path> files = Files.list(FOLDER.resolve(folder))) {
            return files.map(file -> folder + "/" + file.getFileName()).sorted().toList();
        }
    }

    @Test
    void everyNameResolvesAndNoFormulaIsInACycle() throws IOException {
        List<String> names = new ArrayList<>(List.of("portable.yaml", "counters.yaml", "chips.yaml", "rules.yaml"));
        definitions.families().forEach(family -> names.add("families/" + family + ".yaml"));
        names.addAll(filesIn("events"));
        FileErrors faults = new FileErrors();

        new DefinitionChecker(definitions, faults)
                .check(names.stream().map(ShippedFiles::definitions).toList());

        assertThat(faults.lines()).isEmpty();
    }

    @Test
    void anExcerptSaysWhatTheWholeFileDoes() {
        ShippedFiles whole = new ShippedFiles();
        ShippedFiles parts = new ShippedFiles();

        assertThat(whole.hardwareCounters().values())
                .isNotEmpty()
                .allSatisfy(counter -> assertThat(
                                parts.counter(counter.name().key()).meaning())
                        .isEqualTo(counter.meaning()));
        assertThat(whole.chips().all()).isNotEmpty().allSatisfy(chip -> {
            Stream<ChipEntry> byName = chip.names().stream()
                    .map(name -> parts.chipsMentioning(name.key()).named(name.key()));
            Stream<ChipEntry> byId = chip.ids().stream()
                    .map(pci ->
                            parts.chipsMentioning(Integer.toHexString(pci.id())).withId(OptionalInt.of(pci.id())));
            assertThat(Stream.concat(byName, byId).distinct())
                    .singleElement()
                    .usingRecursiveComparison()
                    .ignoringFieldsOfTypes(Position.class)
                    .isEqualTo(chip);
        });
        assertThat(parts.counter("")).isNull();
        assertThat(parts.chipsMentioning("").named("")).isNull();
    }

    @Test
    void everyFamilyFileHoldsItsOwnFamilyAndIsUsed() throws IOException {
        Set<String> used = new HashSet<>(definitions.families());
        Set<String> defined = new HashSet<>();
        for (String file : filesIn("families")) {
            List<FamilyEntry> families = ShippedFiles.definitions(file).families();
            assertThat(families)
                    .extracting(family -> "families/" + family.name().text() + ".yaml")
                    .containsExactly(file);
            FamilyEntry family = families.get(0);
            defined.add(family.name().text());
            family.parents().forEach(parent -> used.add(parent.text()));
            assertThat(family.formulas().stream().map(formula -> formula.name().key()))
                    .doesNotHaveDuplicates();
        }
        assertThat(defined).isEqualTo(used);
    }

    @Test
    void whatAFamilyInheritsIsATermOrACounterButNeverBoth() {
        for (String name : definitions.families()) {
            assertThat(definitions.resolved(name).formulas().values())
                    .allSatisfy(formula -> assertThat(
                                    definitions.meaning(formula.name().text()).isEmpty())
                            .as("%s is a term in %s", formula.name().text(), name)
                            .isEqualTo(formula.term()));
        }
    }

    @Test
    void everyCounterHasASummaryAndEveryTextHasItsCounter() throws IOException {
        List<String> described = new ArrayList<>();
        for (String file : filesIn("text")) {
            for (CounterEntry text : ShippedFiles.definitions(file).counters()) {
                described.add(text.name().text());
            }
        }
        List<String> names = definitions.meanings().stream().map(Meaning::name).toList();

        assertThat(described).containsExactlyInAnyOrderElementsOf(names);
        assertThat(names.stream().map(Names::key)).doesNotHaveDuplicates();
        assertThat(names)
                .allSatisfy(name ->
                        assertThat(definitions.prose(name).summary()).as(name).isNotEmpty());
    }

    @ParameterizedTest
    @EnumSource
    void aQueryHasTheUnitThatTheCodeGivesIt(Query query) {
        Meaning meaning = definitions.meaning(query.counterName()).orElseThrow();

        assertThat(meaning.name()).isEqualTo(query.counterName());
        assertThat(meaning.unit()).isEqualTo(query.unit());
    }

    @Test
    void everyEventOfEveryBlockIsFoundByItsName() {
        for (String name : definitions.families()) {
            Family family = definitions.family(name, null).orElseThrow();
            for (Catalog.BlockFacts block : definitions.blocks(name)) {
                for (String event : family.eventNames(block.name())) {
                    int select = family.select(block.name(), event).orElseThrow();
                    String shown = family.eventName(block.name(), select).orElseThrow();
                    assertThat(family.select(block.name(), shown)).hasValue(select);
                }
            }
        }
    }
}
