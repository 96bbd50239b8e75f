package io.github.gpa4j.internal.shared.capture;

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
public record CapturedValue(double asDouble, Value.Status status, String reason, Map<String, Double> inputs)
        implements Value {
    /** Keeps the number and the status consistent. */
    public CapturedValue {
        if (status == Status.UNDEFINED || status == Status.MISSING) {
            asDouble = Double.NaN;
        } else if (!Double.isFinite(asDouble)) {
            asDouble = Double.NaN;
            status = Status.UNDEFINED;
            reason = "not a finite number";
        }
        inputs = inputs.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(inputs));
    }

    /** Returns a value that was not measured. */
    public static CapturedValue missing(String reason) {
        return new CapturedValue(Double.NaN, Status.MISSING, reason, Map.of());
    }

    @Override
    public String toString() {
        String number = Double.isNaN(asDouble) ? "" : asDouble + " ";
        return status == Status.MEASURED ? Double.toString(asDouble) : number + status + " (" + reason + ")";
    }
}
