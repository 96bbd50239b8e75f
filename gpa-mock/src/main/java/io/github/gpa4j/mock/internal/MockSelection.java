package io.github.gpa4j.mock.internal;

import io.github.gpa4j.spi.PassRequest;
import io.github.gpa4j.spi.RawCounter;
import io.github.gpa4j.spi.Selection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An accepted pass, with the readings of all its inputs laid out in one row. */
final class MockSelection implements Selection {
    private final PassRequest request;
    private final Map<RawCounter, Integer> places = new HashMap<>();
    private final int[] offsets;

    MockSelection(PassRequest request) {
        this.request = request;
        List<RawCounter> inputs = request.inputs();
        offsets = new int[inputs.size() + 1];
        for (int input = 0; input < inputs.size(); input++) {
            MockDriver.require(places.put(inputs.get(input), input) == null, "a pass lists an input twice");
            offsets[input + 1] = offsets[input] + inputs.get(input).readingCount();
        }
    }

    @Override
    public PassRequest request() {
        return request;
    }

    /** Returns a counter's place among the inputs, or -1 if this pass does not read it. */
    int input(@Nullable RawCounter counter) {
        Integer place = places.get(counter);
        return place == null ? -1 : place;
    }

    int inputCount() {
        return offsets.length - 1;
    }

    /** Returns where an input's readings begin in the row; for {@link #inputCount}, the row's length. */
    int offset(int input) {
        return offsets[input];
    }
}
