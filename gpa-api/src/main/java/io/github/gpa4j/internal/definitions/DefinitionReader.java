package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.definitions.DefinitionFile.BlockEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.ChipEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.ChipEvents;
import io.github.gpa4j.internal.definitions.DefinitionFile.CounterEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.FamilyEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.FormulaEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.PciEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.RuleEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.Use;
import io.github.gpa4j.internal.definitions.DefinitionFile.Word;
import io.github.gpa4j.internal.definitions.EventTable.BlockEvents;
import io.github.gpa4j.internal.definitions.EventTable.NamedEvent;
import io.github.gpa4j.internal.formula.Expression;
import io.github.gpa4j.internal.formula.FormulaParser;
import io.github.gpa4j.internal.formula.FormulaSyntaxException;
import io.github.gpa4j.internal.formula.ParsedFormula;
import io.github.gpa4j.internal.shared.yaml.Fields;
import io.github.gpa4j.internal.shared.yaml.FileErrors;
import io.github.gpa4j.internal.shared.yaml.YamlValue;
import io.github.gpa4j.spi.Limits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one definition file, and notes every fault that shows without looking at another entry. */
final class DefinitionReader {
    static final int FORMAT = 1;

    // Each family's formulas are checked against its own events, so the time to check grows with their product.
    private static final int MAX_FAMILIES = 32;
    private static final int MAX_CHIP_EVENTS = 32;
    private static final int MAX_FAMILY_FORMULAS = 10_000;
    private static final int MAX_NODES = 100_000;

    private static final int MAX_RULES = 100;
    private static final int MAX_PARENTS = 8;
    private static final int MAX_NAME_LENGTH = 100;
    private static final int MAX_SELECTS = 1 << 20;
    private static final int MAX_COPIES = 1024;
    private static final int MAX_PER_CYCLE = 1024;
    private static final String DEFAULT_GROUP = "Custom";
    /** Stands in for a formula that has a fault, so that those who use it get none of their own. */
    private static final ParsedFormula BROKEN = new ParsedFormula(new Expression.Literal(Double.NaN), List.of(), 1, 1);

    private final FileErrors faults;
    private final Origin origin;
    private final boolean needsUnits;
    private int chipTables;
    private int familyFormulas;
    private int nodes;

    private DefinitionReader(FileErrors faults, Origin origin, boolean needsUnits) {
        this.faults = faults;
        this.origin = origin;
        this.needsUnits = needsUnits;
    }

    /** Reads a file whose counters are new ones. */
    static DefinitionFile read(YamlValue root, Origin origin, FileErrors faults) {
        return new DefinitionReader(faults, origin, true).file(root);
    }

    /** Reads a file that holds only the text of counters defined elsewhere. */
    static DefinitionFile readText(YamlValue root, FileErrors faults) {
        return new DefinitionReader(faults, Origin.SHIPPED, false).file(root);
    }

    private DefinitionFile file(YamlValue root) {
        Fields fields = root.fields("format", "counters", "families", "chips", "rules");
        List<CounterEntry> counters = new ArrayList<>();
        for (YamlValue.Entry entry : fields.get("counters").entries()) {
            counters.add(counter(entry));
        }
        List<FamilyEntry> families = new ArrayList<>();
        for (YamlValue.Entry entry : atMost(MAX_FAMILIES, 0, "families", fields.get("families"))) {
            families.add(family(entry));
        }
        List<ChipEntry> chips = new ArrayList<>();
        for (YamlValue.Entry entry : fields.get("chips").entries()) {
            chips.add(chip(entry));
        }
        List<RuleEntry> rules = new ArrayList<>();
        for (YamlValue.Entry entry : atMost(MAX_RULES, 0, "rules", fields.get("rules"))) {
            rules.add(RuleReader.read(name(entry), entry.value(), faults));
        }
        return new DefinitionFile(counters, families, chips, rules);
    }

    private List<YamlValue.Entry> atMost(int limit, int earlier, String what, YamlValue table) {
        List<YamlValue.Entry> entries = table.entries();
        int room = limit - earlier;
        if (entries.size() <= room) {
            return entries;
        }
        faults.add(entries.get(room).position(), "this file has more " + what + " than the limit of " + limit + ".");
        return entries.subList(0, room);
    }

    private CounterEntry counter(YamlValue.Entry entry) {
        Word name = plainName(entry);
        Fields fields = entry.value()
                .fields("unit", "group", "busy", "summary", "reading", "caveat", "formula", "differs", "doubt");
        Unit unit = (needsUnits ? fields.required("unit") : fields.get("unit")).choice(Unit.values());
        String group = fields.get("group").text();
        Meaning meaning = new Meaning(
                name.text(),
                unit == null ? Unit.ITEMS : unit,
                group.isEmpty() ? DEFAULT_GROUP : group,
                textOrNull(fields.get("busy")));
        Prose prose = new Prose(
                fields.get("summary").text(),
                fields.get("reading").text(),
                fields.get("caveat").text());
        return new CounterEntry(
                name, meaning, prose, fields.get("formula").isPresent() ? formula(name, false, fields) : null);
    }

    private FamilyEntry family(YamlValue.Entry entry) {
        Fields fields = entry.value()
                .fields(
                        "title",
                        "source",
                        "extends",
                        "eventsOf",
                        "ideal",
                        "features",
                        "pools",
                        "blocks",
                        "events",
                        "chipEvents",
                        "combine",
                        "terms",
                        "formulas",
                        "without");
        List<Limits.Pool> pools = new ArrayList<>();
        for (YamlValue.Entry pool : fields.get("pools").entries()) {
            pools.add(new Limits.Pool(pool.key(), valueOf(pool).integer(0, MAX_SELECTS, 0)));
        }
        List<BlockEntry> blocks = new ArrayList<>();
        for (YamlValue.Entry block : fields.get("blocks").entries()) {
            blocks.add(block(block));
        }
        List<ChipEvents> chipEvents = new ArrayList<>();
        for (YamlValue.Entry chip :
                atMost(MAX_CHIP_EVENTS, chipTables, "chips under 'chipEvents'", fields.get("chipEvents"))) {
            chipTables++;
            chipEvents.add(new ChipEvents(name(chip), events(chip.value())));
        }
        List<FormulaEntry> formulas = formulas(fields.get("terms"), true);
        formulas.addAll(formulas(fields.get("formulas"), false));
        return new FamilyEntry(
                name(entry),
                fields.get("title").text(),
                fields.get("source").text(),
                parents(fields.get("extends")),
                word(fields.get("eventsOf")),
                constants(fields.get("ideal")),
                words(fields.get("features")),
                pools,
                blocks,
                events(fields.get("events")),
                chipEvents,
                fields.get("combine").list().stream().map(CombineRule::read).toList(),
                formulas,
                words(fields.get("without")));
    }

    private static List<Word> parents(YamlValue list) {
        List<Word> parents = words(list);
        if (parents.size() > MAX_PARENTS) {
            list.fault("a family extends more families than the limit of " + MAX_PARENTS + ".");
            return parents.subList(0, MAX_PARENTS);
        }
        return parents;
    }

    private BlockEntry block(YamlValue.Entry entry) {
        Fields fields =
                entry.value().fields("like", "copies", "events", "slots", "mode", "pool", "driver", "firstId", "role");
        return new BlockEntry(
                name(entry),
                word(fields.get("like")),
                optionalCount(fields.get("copies"), 1, MAX_COPIES),
                optionalCount(fields.get("events"), 0, MAX_SELECTS),
                optionalCount(fields.get("slots"), 0, MAX_SELECTS),
                textOrNull(fields.get("mode")),
                word(fields.get("pool")),
                fields.get("driver").text(),
                optionalCount(fields.get("firstId"), BlockEntry.UNSET, MAX_SELECTS),
                fields.get("role").text());
    }

    /** A faulty figure reads as the largest, so that it is not also reported as missing or as too small. */
    private static int optionalCount(YamlValue value, int min, int max) {
        return value.isPresent() ? value.integer(min, max, max) : BlockEntry.UNSET;
    }

    private EventTable events(YamlValue table) {
        List<BlockEvents> blocks = new ArrayList<>();
        for (YamlValue.Entry block : table.entries()) {
            List<NamedEvent> events = new ArrayList<>();
            for (YamlValue.Entry event : block.value().entries()) {
                if (FormulaParser.isSelect(event.key())) {
                    faults.add(event.position(), "an event's name cannot be a number; write 'NAME: select'.");
                } else {
                    events.add(event(event));
                }
            }
            blocks.add(new BlockEvents(name(block), events));
        }
        return new EventTable(blocks);
    }

    private NamedEvent event(YamlValue.Entry entry) {
        if (!entry.value().isMapping()) {
            return new NamedEvent(name(entry), valueOf(entry).integer(0, MAX_SELECTS - 1, 0), 1);
        }
        Fields fields = entry.value().fields("select", "perCycle");
        return new NamedEvent(
                name(entry),
                fields.required("select").integer(0, MAX_SELECTS - 1, 0),
                fields.get("perCycle").integer(1, MAX_PER_CYCLE, 1));
    }

    private List<FormulaEntry> formulas(YamlValue table, boolean terms) {
        List<FormulaEntry> formulas = new ArrayList<>();
        for (YamlValue.Entry entry : atMost(MAX_FAMILY_FORMULAS, familyFormulas, "formulas under 'families'", table)) {
            familyFormulas++;
            Word name = plainName(entry);
            formulas.add(
                    entry.value().isMapping()
                            ? formula(name, terms, entry.value().fields("formula", "differs", "doubt"))
                            : formula(name, terms, valueOf(entry), "", ""));
        }
        return formulas;
    }

    private FormulaEntry formula(Word name, boolean term, Fields fields) {
        return formula(
                name,
                term,
                fields.required("formula"),
                fields.get("differs").text(),
                fields.get("doubt").text());
    }

    private FormulaEntry formula(Word name, boolean term, YamlValue value, String differs, String doubt) {
        String text = value.text();
        ParsedFormula parsed = BROKEN;
        try {
            if (value.isScalar() && nodes <= MAX_NODES) {
                parsed = FormulaParser.parse(text);
                nodes += parsed.size();
                if (nodes > MAX_NODES) {
                    value.fault("this file's formulas have more parts in all than the limit of " + MAX_NODES + ".");
                }
            }
        } catch (FormulaSyntaxException e) {
            faults.add(value.position(e.offset()), "in the formula of " + name.quoted() + ", " + e.getMessage() + ".");
        }
        List<Use> uses = new ArrayList<>();
        for (ParsedFormula.Operand operand : parsed.operands()) {
            uses.add(new Use(operand.expression(), value.position(operand.offset()), operand.quoted()));
        }
        Formula formula = new Formula(text.replace('\n', ' '), parsed.expression(), differs, doubt, origin);
        return new FormulaEntry(name, term, formula, uses, parsed.depth(), parsed.size());
    }

    private ChipEntry chip(YamlValue.Entry entry) {
        Fields fields = entry.value().fields("family", "aliases", "constants", "pci", "variants");
        List<PciEntry> ids = pciIds(fields.get("pci"), Map.of());
        for (YamlValue item : fields.get("variants").list()) {
            Fields variant = item.fields("pci", "constants");
            ids.addAll(pciIds(variant.required("pci"), constants(variant.get("constants"))));
        }
        YamlValue family = fields.required("family");
        if (family.isScalar() && family.text().isEmpty()) {
            family.fault("a chip's family needs a name.");
        }
        return new ChipEntry(
                name(entry),
                new Word(family.text(), family.position()),
                words(fields.get("aliases")),
                constants(fields.get("constants")),
                ids);
    }

    private static List<PciEntry> pciIds(YamlValue list, Map<String, Double> constants) {
        List<PciEntry> ids = new ArrayList<>();
        for (YamlValue item : list.list()) {
            // Tools print these ids in hexadecimal without a prefix, and 6818 would pass for a decimal number.
            if (!item.text().regionMatches(true, 0, "0x", 0, 2)) {
                item.fault("write a PCI device id in hexadecimal with its prefix, such as 0x73BF.");
                continue;
            }
            int id = item.integer(0, 0xFFFF, -1);
            if (id >= 0) {
                ids.add(new PciEntry(id, item.position(), constants));
            }
        }
        return ids;
    }

    private Map<String, Double> constants(YamlValue table) {
        Map<String, Double> constants = new LinkedHashMap<>();
        for (YamlValue.Entry entry : table.entries()) {
            constants.put(
                    plainName(entry).text().toUpperCase(Locale.ROOT),
                    valueOf(entry).number(0));
        }
        return constants;
    }

    private YamlValue valueOf(YamlValue.Entry entry) {
        if (!entry.value().isPresent()) {
            faults.add(entry.position(), FileErrors.quote(entry.key()) + " needs a value after a colon and a space.");
        }
        return entry.value();
    }

    private Word plainName(YamlValue.Entry entry) {
        if (!FormulaParser.isPlainName(entry.key())) {
            faults.add(
                    entry.position(),
                    FileErrors.quote(entry.key())
                            + " cannot be a name; use letters, digits and '_', and no digit first.");
        }
        return name(entry);
    }

    private Word name(YamlValue.Entry entry) {
        if (entry.key().length() > MAX_NAME_LENGTH) {
            faults.add(entry.position(), "this name is longer than the limit of " + MAX_NAME_LENGTH + " characters.");
        }
        return new Word(entry.key(), entry.position());
    }

    private static @Nullable String textOrNull(YamlValue value) {
        String text = value.text();
        return text.isEmpty() ? null : text;
    }

    private static @Nullable Word word(YamlValue value) {
        String text = textOrNull(value);
        return text == null ? null : new Word(text, value.position());
    }

    private static List<Word> words(YamlValue list) {
        List<Word> words = new ArrayList<>();
        for (YamlValue item : list.list()) {
            Word word = word(item);
            if (word != null) {
                words.add(word);
            }
        }
        return words;
    }
}
