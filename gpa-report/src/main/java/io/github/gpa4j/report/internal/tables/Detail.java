package io.github.gpa4j.report.internal.tables;

import io.github.gpa4j.internal.shared.table.Section;
import io.github.gpa4j.internal.shared.table.Table;
import io.github.gpa4j.internal.shared.text.Amounts;
import java.util.ArrayList;
import java.util.List;

/** How much room a report has for long tables. */
public enum Detail {
    /** The one screen that ends a plain run of the agent. */
    SCREEN(5, 5, 0),
    /** The text report, unless all of it is asked for. */
    FOLDED(10, 20, 20),
    /** The agent's full summary in a game's console. */
    BRIEF(Integer.MAX_VALUE, 40, 20),
    /** The full text report. */
    TEXT(Integer.MAX_VALUE, Integer.MAX_VALUE, 20),
    /** The page, whose tables can be sorted and show more rows on request. */
    PAGE(Integer.MAX_VALUE, Integer.MAX_VALUE, 2000);

    final int maxRows;
    final int maxSamples;
    final int maxTracedCalls;

    Detail(int maxRows, int maxSamples, int maxTracedCalls) {
        this.maxRows = maxRows;
        this.maxSamples = maxSamples;
        this.maxTracedCalls = maxTracedCalls;
    }

    /** Cuts each table to its first rows, which are those that matter most. */
    Section fold(Section section) {
        return new Section(
                section.title(),
                section.sentences(),
                section.tables().stream().map(this::fold).toList());
    }

    private Table fold(Table table) {
        int hidden = table.rows().size() - maxRows;
        if (hidden <= 0) {
            return table;
        }
        List<String> notes = new ArrayList<>(table.notes());
        notes.add(0, "... and " + Amounts.count(hidden) + " more");
        return new Table(table.title(), table.columns(), table.rows().subList(0, maxRows), notes);
    }
}
