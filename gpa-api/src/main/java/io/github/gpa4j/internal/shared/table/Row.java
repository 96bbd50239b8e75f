package io.github.gpa4j.internal.shared.table;

import java.util.List;

/**
 * One row of a table.
 *
 * @param depth how far its first cell is indented; in a tree, a row's parent is the last one above it that is shallower
 * @param cells a cell for each column
 */
public record Row(int depth, List<Cell> cells) {
    /** Copies the list. */
    public Row {
        cells = List.copyOf(cells);
    }
}
