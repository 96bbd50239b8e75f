package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.spi.Catalog;
import io.github.gpa4j.spi.Query;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Writes the counter reference from the shipped definitions. */
final class CounterReference {
    private static final String NOTE =
            "<!-- Generated from counter-defs by CounterReferenceTest. Edit the definitions, not this page. -->\n";

    private final LayeredDefinitions definitions = LayeredDefinitions.load(List.of());
    private final List<Family> families = definitions.families().stream()
            .map(name -> definitions.family(name, null).orElseThrow())
            .toList();

    /** Returns each page's text by its file name. */
    Map<String, String> pages() {
        Map<String, List<Meaning>> groups = definitions.meanings().stream()
                .collect(Collectors.groupingBy(Meaning::group, LinkedHashMap::new, Collectors.toList()));
        Map<String, String> pages = new TreeMap<>();
        pages.put("README.md", index(groups));
        pages.put("families.md", familiesPage());
        groups.forEach((group, counters) -> pages.put(fileOf(group), groupPage(group, counters)));
        return pages;
    }

    private String index(Map<String, List<Meaning>> groups) {
        StringBuilder page = new StringBuilder(NOTE).append("""
                # Counter reference

                Every named counter, with its unit, its meaning and its formula in each [family](families.md) of GPUs.
                A device offers a counter when its family has a formula and its driver has the formula's inputs.
                `gpa counters` lists those of your device, and `gpa explain NAME` shows one in full.
                [Definition files](../definitions.md) describes the formula language.

                | Group | Counters |
                |---|---|
                """);
        groups.forEach((group, counters) -> page.append("| [" + group + "](" + fileOf(group) + ") | ")
                .append(counters.stream()
                        .map(counter ->
                                "[" + counter.name() + "](" + fileOf(group) + "#" + Names.key(counter.name()) + ")")
                        .collect(Collectors.joining(", ")))
                .append(" |\n"));
        return page.toString();
    }

    private String groupPage(String group, List<Meaning> counters) {
        StringBuilder page = new StringBuilder(NOTE)
                .append("# " + group + " counters\n\n")
                .append("Part of the [counter reference](README.md). In a formula, a name that starts in lower case is")
                .append(" a [family's term](families.md).\n");
        for (Meaning counter : counters) {
            Prose prose = definitions.prose(counter.name());
            page.append("\n## " + counter.name() + "\n\n")
                    .append("Unit: " + Names.key(counter.unit().name()) + ". " + escaped(prose.summary()) + "\n")
                    .append(paragraph("Reading it", prose.reading()))
                    .append(paragraph("Caveat", prose.caveat()))
                    .append('\n')
                    .append(formulas(counter.name()));
        }
        return page.toString();
    }

    private String formulas(String counter) {
        if (Query.named(counter) != null) {
            return "Portable: read from the driver, wherever it has this query.\n";
        }
        Optional<Formula> common = definitions.commonFormula(counter);
        if (common.isPresent()) {
            return "Portable: " + cell(common.get()) + "\n";
        }
        Map<String, StringJoiner> owners = new LinkedHashMap<>();
        for (Family family : families) {
            family.formula(counter)
                    .ifPresent(formula -> owners.computeIfAbsent(cell(formula), key -> new StringJoiner(", "))
                            .add(family.name()));
        }
        StringBuilder table = new StringBuilder("| Families | Formula |\n|---|---|\n");
        owners.forEach((formula, names) -> table.append("| " + names + " | " + formula + " |\n"));
        return table.toString();
    }

    private String familiesPage() {
        StringBuilder page = new StringBuilder(NOTE).append("""
                # Families

                A family is the chips that share event numbers and formulas. Its terms are the named parts that its
                formulas in the [counter reference](README.md) use. `gpa counters --raw --device FAMILY`
                lists its events.
                """);
        for (Family family : families) {
            Collection<DefinitionFile.FormulaEntry> formulas =
                    definitions.resolved(family.name()).formulas().values();
            page.append("\n## " + family.name() + "\n\n" + escaped(family.title()) + ": ")
                    .append(formulas.stream().filter(formula -> !formula.term()).count() + " counters.\n")
                    .append(paragraph("Source", family.source()))
                    .append(paragraph(
                            "Chips",
                            definitions.allChips().stream()
                                    .filter(chip -> chip.family().text().equals(family.name()))
                                    .map(chip -> chip.name().text())
                                    .collect(Collectors.joining(", "))))
                    .append("\n| Term | Formula |\n|---|---|\n");
            formulas.stream()
                    .filter(DefinitionFile.FormulaEntry::term)
                    .forEach(term -> page.append("| `" + term.name().text() + "` | " + cell(term.formula()) + " |\n"));
            page.append(blocks(family));
        }
        return page.toString();
    }

    private String blocks(Family family) {
        StringBuilder table =
                new StringBuilder("\n| Block | Role | Most copies | Events | Slots |\n|---|---|--:|--:|--:|\n");
        for (Catalog.BlockFacts block : definitions.blocks(family.name())) {
            table.append("| `" + block.name() + "` | " + escaped(family.role(block.name())) + " | " + block.copies()
                    + " | " + block.eventCount() + " | " + block.slots() + " |\n");
        }
        return table.toString();
    }

    private static String cell(Formula formula) {
        String code = formula.text().contains("`") ? "`` " + formula.text() + " ``" : "`" + formula.text() + "`";
        return code
                + (formula.differs().isEmpty() ? "" : "<br>Differs from its source: " + escaped(formula.differs()))
                + (formula.doubt().isEmpty() ? "" : "<br>An estimate: " + escaped(formula.doubt()));
    }

    private static String paragraph(String label, String text) {
        return text.isEmpty() ? "" : "\n**" + label + ":** " + escaped(text) + "\n";
    }

    private static String escaped(String text) {
        return text.replace('\n', ' ').replaceAll("[*|<\\[]", "\\\\$0");
    }

    private static String fileOf(String group) {
        return Names.key(group.replaceAll("(?<=[a-z])(?=[A-Z])", "-")) + ".md";
    }
}
