package io.github.gpa4j.definitions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.gpa4j.Value;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Our gfx9 formulas on readings from physical MI100 and MI200 cards, against what Omniperf or the workload gives. */
class SiliconReadingsTest {
    private static final Pattern FIGURE = Pattern.compile("([\\w.]+)=(\\d+)");

    @Test
    void realReadingsGiveTheKnownValues() {
        for (Map<String, String> row : Table.read("reference/silicon.tsv")) {
            Work work = Work.on(row.get("family"));
            forEachFigure(row.get("constants"), work::constant);
            // The table gives TA_BUSY for one unit, and all else for the whole chip.
            forEachFigure(row.get("readings"), (event, amount) -> {
                if (event.equals("TA.TA_BUSY")) {
                    work.count(event, 0, amount);
                } else {
                    work.count(event, amount);
                }
            });

            Value value = work.value(row.get("counter"));

            String what = row.get("counter") + " of " + row.get("dispatch");
            assertThat(value.status()).as(what).isEqualTo(Value.Status.MEASURED);
            assertThat(value.asDouble())
                    .as(what)
                    .isCloseTo(
                            Double.parseDouble(row.get("expected")),
                            withinPercentage(100 * Double.parseDouble(row.get("tolerance"))));
        }
    }

    private static void forEachFigure(String cell, ObjDoubleConsumer<String> action) {
        FIGURE.matcher(cell)
                .results()
                .forEach(match -> action.accept(match.group(1), Double.parseDouble(match.group(2))));
    }
}
