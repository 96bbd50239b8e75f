package io.github.gpa4j.internal.definitions;

import io.github.gpa4j.Unit;
import io.github.gpa4j.internal.shared.text.Names;
import io.github.gpa4j.internal.shared.yaml.Fields;
import io.github.gpa4j.internal.shared.yaml.YamlValue;
import io.github.gpa4j.spi.Block;
import java.util.ArrayList;
import java.util.List;

/**
 * One entry under a family's {@code combine}: how values that the driver has derived combine across spans.
 *
 * @param events the driver's names that it is for, in which {@code *} stands for any text; none means all
 * @param units the units that it is for; none means all
 * @param method how they combine
 * @param weight for a mean, the driver's name of the event that weights each span, or a pattern; otherwise empty
 */
public record CombineRule(List<String> events, List<Unit> units, Method method, String weight) {
    /** The values of {@code by}. */
    public enum Method {
        SUM,
        MEAN,
        NONE
    }

    static CombineRule read(YamlValue entry) {
        Fields fields = entry.fields("events", "units", "by", "weight");
        List<Unit> units = new ArrayList<>();
        for (YamlValue item : fields.get("units").list()) {
            Unit unit = item.choice(Unit.values());
            if (unit != null) {
                units.add(unit);
            }
        }
        Method method = fields.required("by").choice(Method.values());
        String weight = fields.get("weight").text();
        if (method == Method.MEAN && weight.isEmpty()) {
            entry.fault("a mean needs a 'weight': the event that says how much each span counts.");
        } else if (method != null && method != Method.MEAN && !weight.isEmpty()) {
            fields.get("weight").fault("only a mean has a 'weight'; remove it, or write 'by: mean'.");
        }
        List<String> events =
                fields.get("events").list().stream().map(YamlValue::text).toList();
        return new CombineRule(events, units, method == null ? Method.NONE : method, weight);
    }

    boolean appliesTo(Block.DriverEvent event) {
        return (units.isEmpty() || units.contains(event.unit()))
                && (events.isEmpty() || events.stream().anyMatch(pattern -> Names.matches(pattern, event.name())));
    }
}
