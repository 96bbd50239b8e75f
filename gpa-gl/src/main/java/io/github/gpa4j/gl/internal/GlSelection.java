package io.github.gpa4j.gl.internal;

import io.github.gpa4j.gl.internal.monitor.MonitorSelection;
import io.github.gpa4j.spi.PassRequest;
import io.github.gpa4j.spi.Query;
import io.github.gpa4j.spi.RawCounter;
import io.github.gpa4j.spi.Selection;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A pass, sorted by how each input is read.
 *
 * @param request what was asked for
 * @param timeInput the place of time among the inputs, or -1
 * @param stamped whether time is read from timestamps
 * @param queries the queries that are begun and ended around each span
 * @param queryInputs the place of each of those among the inputs
 * @param monitor the hardware events, or null
 */
record GlSelection(
        PassRequest request,
        int timeInput,
        boolean stamped,
        Query[] queries,
        int[] queryInputs,
        @Nullable MonitorSelection monitor)
        implements Selection {

    static GlSelection of(PassRequest request, Timer timer, @Nullable MonitorSelection monitor) {
        List<RawCounter> inputs = request.inputs();
        int timeInput = inputs.indexOf(Query.TIME);
        boolean stamped = timeInput >= 0 && timer.timestampBits > 0;
        Query[] queries = new Query[inputs.size()];
        int[] places = new int[inputs.size()];
        int count = 0;
        for (int input = 0; input < inputs.size(); input++) {
            if (inputs.get(input) instanceof Query query && !(stamped && input == timeInput)) {
                queries[count] = query;
                places[count++] = input;
            }
        }
        return new GlSelection(
                request, timeInput, stamped, Arrays.copyOf(queries, count), Arrays.copyOf(places, count), monitor);
    }
}
