package io.github.gpa4j.internal.sampling;

import io.github.gpa4j.Value;
import io.github.gpa4j.internal.evaluation.EvaluatedValues;
import io.github.gpa4j.internal.planning.Readout;
import io.github.gpa4j.internal.shared.capture.CapturedValue;
import java.util.AbstractList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One sample's values in the order of the counter set, each made when it is asked for. */
final class ValueList extends AbstractList<Value> {
    private final Readout readout;
    private final EvaluatedValues values;
    private final int sample;

    /** Wraps values that nobody will change again. */
    ValueList(Readout readout, EvaluatedValues values, int sample) {
        this.readout = readout;
        this.values = values;
        this.sample = sample;
    }

    @Override
    public Value get(int counter) {
        int output = readout.outputOf(counter);
        List<String> names = readout.index().counters().get(counter).inputs();
        Map<String, Double> inputs = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            inputs.put(
                    names.get(i),
                    output == Readout.ABSENT
                            ? Double.NaN
                            : values.total(sample, readout.evaluation().inputOf(output, i)));
        }
        return output == Readout.ABSENT
                ? new CapturedValue(Double.NaN, Value.Status.MISSING, Readout.NOT_ITS_TURN, inputs)
                : new CapturedValue(
                        values.number(sample, output),
                        values.status(sample, output),
                        values.reason(sample, output),
                        inputs);
    }

    @Override
    public int size() {
        return readout.outputs().length;
    }
}
