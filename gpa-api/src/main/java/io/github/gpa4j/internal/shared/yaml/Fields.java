package io.github.gpa4j.internal.shared.yaml;

import io.github.gpa4j.internal.shared.text.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A mapping whose keys are fixed. */
public final class Fields {
    private final YamlValue mapping;
    private final FileErrors faults;
    private final Map<String, YamlValue> values = new HashMap<>();

    Fields(YamlValue mapping, List<String> allowed, FileErrors faults) {
        this.mapping = mapping;
        this.faults = faults;
        for (YamlValue.Entry entry : mapping.entries()) {
            if (isAmong(entry.key(), allowed)) {
                values.put(Names.key(entry.key()), entry.value());
            } else {
                String message = "unknown key " + FileErrors.quote(entry.key()) + " in " + mapping.label()
                        + " (its keys are " + String.join(", ", allowed) + ")";
                faults.unknown(entry.position(), message, entry.key(), () -> allowed);
            }
        }
    }

    private static boolean isAmong(String key, List<String> allowed) {
        for (String candidate : allowed) {
            if (candidate.equalsIgnoreCase(key)) {
                return true;
            }
        }
        return false;
    }

    /** Returns a key's value, which may be absent. */
    public YamlValue get(String key) {
        YamlValue value = values.get(Names.key(key));
        return value != null ? value : new YamlValue(null, key, mapping.position(), faults);
    }

    /** Returns a key's value, and notes a fault if it is absent. */
    public YamlValue required(String key) {
        YamlValue value = get(key);
        // What is no mapping, or could not be read, has its fault already.
        boolean reported =
                mapping.isPresent() ? !mapping.isMapping() : mapping.position().line() == 0;
        if (!value.isPresent() && !reported) {
            value.fault(mapping.label() + " needs a value for '" + key + "'.");
        }
        return value;
    }
}
