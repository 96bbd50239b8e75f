package io.github.gpa4j.internal.results;

import io.github.gpa4j.Value;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The one implementation of {@link Value}.
 *
 * @param asDouble the value; it is replaced by NaN under a status that has none
 * @param status how far to trust it
 * @param reason why, or empty
 * @param inputs the raw totals behind it
 */
public record FixedValue(double asDouble, Value.Status status, String reason, Map<String, Double> inputs)
        implements Value {
    /** Keeps the number and the status consistent. */
    public FixedValue {
        if (status == Status.UNDEFINED || status == Status.MISSING) {
            asDouble = Double.NaN;
        }
        inputs = inputs.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(inputs));
    }

    /** Returns a value that was not measured. */
    public static FixedValue missing(String reason) {
        return new FixedValue(Double.NaN, Status.MISSING, reason, Map.of());
    }

    @Override
    public String toString() {
        String number = Double.isNaN(asDouble) ? "" : asDouble + " ";
        return status == Status.MEASURED ? Double.toString(asDouble) : number + status + " (" + reason + ")";
    }
}
