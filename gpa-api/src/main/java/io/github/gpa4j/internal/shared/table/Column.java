package io.github.gpa4j.internal.shared.table;

import org.jspecify.annotations.Nullable;

/**
 * The heading of a column. Start from {@link #text} or {@link #numbers}.
 *
 * @param title what people see above it; a table whose titles are all empty has no heading row
 * @param numeric whether it holds numbers, which are aligned right
 * @param fullTitle a title that is clear without the neighbouring columns, such as "draws a frame" for "a frame"
 * @param key its heading in CSV, which users' scripts rely on
 * @param optional whether a table leaves it out when all its cells are blank
 * @param group the heading that the page puts above it and its neighbours, if any
 */
public record Column(
        String title,
        boolean numeric,
        String fullTitle,
        String key,
        boolean optional,
        @Nullable Group group) {
    /** Returns a column of text. */
    public static Column text(String title) {
        return new Column(title, false, title, title, false, null);
    }

    /** Returns a column of numbers. */
    public static Column numbers(String title) {
        return new Column(title, true, title, title, false, null);
    }

    /** Returns this column with another {@link #fullTitle}. */
    public Column withFullTitle(String other) {
        return new Column(title, numeric, other, key, optional, group);
    }

    /** Returns this column with another {@link #key}. */
    public Column withKey(String other) {
        return new Column(title, numeric, fullTitle, other, optional, group);
    }

    /** Returns this column as an {@link #optional} one. */
    public Column unlessBlank() {
        return new Column(title, numeric, fullTitle, key, true, group);
    }

    /** Returns this column in a group. */
    public Column in(Group other) {
        return new Column(title, numeric, fullTitle, key, optional, other);
    }

    /**
     * What some neighbouring columns have in common.
     *
     * @param title its name
     * @param description what it means
     */
    public record Group(String title, String description) {}
}
