package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.GpaException;
import io.github.gpa4j.internal.definitions.DefinitionFile.ChipEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.CounterEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.FamilyEntry;
import io.github.gpa4j.internal.definitions.DefinitionFile.Word;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.internal.shared.yaml.Fields;
import io.github.gpa4j.internal.shared.yaml.FileErrors;
import io.github.gpa4j.internal.shared.yaml.YamlFile;
import io.github.gpa4j.internal.shared.yaml.YamlValue;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The files of {@code counter-defs}. Each is parsed when first needed and then kept for all contexts. The build checks
 * them in full, so here they are trusted. Thread-safe.
 */
final class ShippedFiles {
    /** Not a package name, so neither the module system nor relocation by a shading tool touches it. */
    private static final String ROOT = "META-INF/gpa4j/";

    private static final ShippedFiles SHARED = new ShippedFiles();

    private final Map<String, Map<String, CounterEntry>> counterFiles = new HashMap<>();
    private final Map<String, ResolvedFamily> families = new HashMap<>();
    private final Map<String, EventTable> longLists = new HashMap<>();
    private final Map<String, Excerpts> excerpts = new HashMap<>();
    private @Nullable List<String> familyNames;
    private @Nullable ChipTable chips;
    private @Nullable LayoutTable layouts;

    static ShippedFiles shared() {
        return SHARED;
    }

    /** Returns the queries and the counters made from them, by key. */
    Map<String, CounterEntry> portableCounters() {
        return counters("portable.yaml");
    }

    /** Returns the counters of all families, by key. */
    Map<String, CounterEntry> hardwareCounters() {
        return counters("counters.yaml");
    }

    /** Returns the text of a group's counters, by key. */
    Map<String, CounterEntry> text(String group) {
        return counters("text/" + group + ".yaml");
    }

    @Nullable
    synchronized CounterEntry counter(String name) {
        CounterEntry portable = portableCounters().get(Names.key(name));
        if (portable != null) {
            return portable;
        }
        if (counterFiles.containsKey("counters.yaml")) {
            return hardwareCounters().get(Names.key(name));
        }
        for (DefinitionFile excerpt : excerpts("counters.yaml").mentioning("\n  " + name + ":")) {
            CounterEntry counter = excerpt.counters().get(0);
            if (counter.name().key().equals(Names.key(name))) {
                return counter;
            }
        }
        return null;
    }

    private synchronized Excerpts excerpts(String file) {
        Excerpts known = excerpts.get(file);
        if (known == null) {
            known = new Excerpts(file, source(file));
            excerpts.put(file, known);
        }
        return known;
    }

    private synchronized Map<String, CounterEntry> counters(String file) {
        Map<String, CounterEntry> counters = counterFiles.get(file);
        if (counters == null) {
            counters = new LinkedHashMap<>();
            for (CounterEntry counter : definitions(file).counters()) {
                counters.put(counter.name().key(), counter);
            }
            counterFiles.put(file, counters);
        }
        return counters;
    }

    synchronized List<String> familyNames() {
        if (familyNames == null) {
            FileErrors faults = new FileErrors();
            List<String> names = new ArrayList<>();
            Fields index = yaml("index.yaml", faults).fields("format", "families", "bases");
            for (YamlValue name : index.required("families").list()) {
                names.add(name.text());
            }
            refuse(faults);
            familyNames = List.copyOf(names);
        }
        return familyNames;
    }

    /** Returns a family that the index lists. Those that exist only to be extended are hidden. */
    @Nullable
    ResolvedFamily family(String name) {
        for (String listed : familyNames()) {
            if (listed.equalsIgnoreCase(name)) {
                return resolve(listed);
            }
        }
        return null;
    }

    private synchronized ResolvedFamily resolve(String name) {
        ResolvedFamily family = families.get(name);
        if (family == null) {
            FamilyEntry entry =
                    definitions("families/" + name + ".yaml").families().get(0);
            List<ResolvedFamily> parents = new ArrayList<>();
            for (Word parent : entry.parents()) {
                parents.add(resolve(parent.text()));
            }
            Word eventsOf = entry.eventsOf();
            FileErrors faults = new FileErrors();
            family = ResolvedFamily.of(
                            entry, parents, eventsOf == null ? null : resolve(eventsOf.text()), Set.of(), faults)
                    .withLongList();
            refuse(faults);
            families.put(name, family);
        }
        return family;
    }

    /** Returns the names of the events that no formula uses. A family may have none. */
    synchronized EventTable longList(String family) {
        EventTable table = longLists.get(family);
        if (table == null) {
            String file = "events/" + family + ".yaml";
            table = loader().getResource(ROOT + file) == null
                    ? EventTable.EMPTY
                    : definitions(file).families().get(0).events();
            longLists.put(family, table);
        }
        return table;
    }

    synchronized ChipTable chips() {
        if (chips == null) {
            FileErrors faults = new FileErrors();
            ChipTable table = new ChipTable(definitions("chips.yaml").chips(), faults);
            refuse(faults);
            chips = table;
        }
        return chips;
    }

    /** Returns a table that has at least the chips with this name, or with this PCI id in hexadecimal. */
    synchronized ChipTable chipsMentioning(String word) {
        if (chips != null) {
            return chips;
        }
        List<ChipEntry> some = new ArrayList<>();
        for (DefinitionFile excerpt : excerpts("chips.yaml").mentioning(word.strip())) {
            some.addAll(excerpt.chips());
        }
        return new ChipTable(some, new FileErrors());
    }

    synchronized LayoutTable layouts() {
        if (layouts == null) {
            FileErrors faults = new FileErrors();
            LayoutTable table = new LayoutTable(yaml("amd-layout.yaml", faults));
            refuse(faults);
            layouts = table;
        }
        return layouts;
    }

    /** Reads a file afresh. */
    static DefinitionFile definitions(String file) {
        return definitions(file, source(file));
    }

    static DefinitionFile definitions(String file, String text) {
        FileErrors faults = new FileErrors();
        YamlValue root = YamlFile.parse(ROOT + file, text, DefinitionReader.FORMAT, faults);
        DefinitionFile read = file.startsWith("text/")
                ? DefinitionReader.readText(root, faults)
                : DefinitionReader.read(root, Origin.SHIPPED, faults);
        refuse(faults);
        return read;
    }

    private static YamlValue yaml(String file, FileErrors faults) {
        return YamlFile.parse(ROOT + file, source(file), DefinitionReader.FORMAT, faults);
    }

    private static String source(String file) {
        try (InputStream in = loader().getResourceAsStream(ROOT + file)) {
            if (in == null) {
                throw new GpaException("Cannot find " + ROOT + file + ". Put io.github.gpa4j:counter-defs on the class"
                        + " path or module path beside gpa-api, and keep " + ROOT + " when you shade or shrink it.");
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new GpaException("Cannot read " + ROOT + file + " from counter-defs: " + e.getMessage(), e);
        }
    }

    /** Mod loaders can give each jar a loader of its own, and then only the thread's sees them all. */
    private static ClassLoader loader() {
        ClassLoader own = ShippedFiles.class.getClassLoader();
        if (own == null) {
            return ClassLoader.getSystemClassLoader();
        }
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        return context == null || context == own || own.getResource(ROOT + "index.yaml") != null ? own : context;
    }

    private static void refuse(FileErrors faults) {
        if (!faults.isEmpty()) {
            throw new GpaException("The shipped definitions cannot be read; use counter-defs and gpa-api of the same"
                    + " version.\n" + String.join("\n", faults.lines()));
        }
    }
}
