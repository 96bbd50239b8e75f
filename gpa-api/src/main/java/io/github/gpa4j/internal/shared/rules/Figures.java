package io.github.gpa4j.internal.shared.rules;

import io.github.gpa4j.internal.shared.table.Cell;

/** The values of one sample or pass, as rules read them. */
public interface Figures {
    /** Returns the typical value of a counter, whose name may be in any letter case. It is blank if there is none. */
    Cell.Amount of(String counter);
}
