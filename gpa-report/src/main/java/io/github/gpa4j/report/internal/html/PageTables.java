package io.github.gpa4j.report.internal.html;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.gpa4j.Unit;
import io.github.gpa4j.Value;
import io.github.gpa4j.internal.shared.capture.Values;
import io.github.gpa4j.internal.shared.table.Cell;
import io.github.gpa4j.internal.shared.table.Column;
import io.github.gpa4j.internal.shared.table.Row;
import io.github.gpa4j.internal.shared.table.Section;
import io.github.gpa4j.internal.shared.table.Table;
import io.github.gpa4j.report.internal.format.Json;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Writes tables as the JSON that tables.js shows. Thousands of frames share a few sets of columns and a few reasons, so
 * those are written once, by {@link #writeShared}, and referred to by number.
 */
final class PageTables {
    private final JsonGenerator json;
    private final Map<List<Heading>, Integer> headings = new LinkedHashMap<>();
    private final Map<Qualifier, Integer> qualifiers = new LinkedHashMap<>();

    PageTables(JsonGenerator json) {
        this.json = json;
    }

    /** Writes a section's fields into an object that has been begun. */
    void write(Section section) throws IOException {
        json.writeStringField("title", section.title());
        Json.texts(json, "sentences", section.sentences());
        Json.objects(json, "tables", section.tables(), this::write);
    }

    /** Writes a table's fields into an object that has been begun. A row is its depth, then its cells. */
    void write(Table whole) throws IOException {
        Table table = whole.withoutBlankColumns();
        List<Heading> columns = IntStream.range(0, table.columns().size())
                .mapToObj(i -> new Heading(table.columns().get(i), firstUnit(table, i)))
                .toList();
        json.writeNumberField("columns", headings.computeIfAbsent(columns, first -> headings.size()));
        json.writeArrayFieldStart("rows");
        for (Row row : table.rows()) {
            json.writeStartArray();
            json.writeNumber(row.depth());
            for (int i = 0; i < columns.size(); i++) {
                write(row.cells().get(i), columns.get(i).unit());
            }
            json.writeEndArray();
        }
        json.writeEndArray();
        if (!table.notes().isEmpty()) {
            Json.texts(json, "notes", table.notes());
        }
    }

    /** Writes the fields that the tables refer to. Call it after the last table. */
    void writeShared() throws IOException {
        Json.objects(
                json, "headings", headings.keySet(), columns -> Json.objects(json, "columns", columns, this::write));
        Json.objects(json, "qualifiers", qualifiers.keySet(), qualifier -> {
            json.writeStringField("unit", Values.word(qualifier.unit()));
            json.writeStringField("status", Values.word(qualifier.status()));
            json.writeStringField("reason", qualifier.reason());
        });
    }

    private void write(Heading heading) throws IOException {
        Column column = heading.column();
        json.writeStringField("title", column.title());
        json.writeStringField("unit", column.numeric() ? Values.word(heading.unit()) : "");
        Column.Group group = column.group();
        if (group != null) {
            json.writeStringField("group", group.title());
            json.writeStringField("description", group.description());
        }
    }

    /** A measured amount in its column's unit is a bare number, and any other is paired with a qualifier. */
    private void write(Cell cell, Unit columnUnit) throws IOException {
        if (!(cell instanceof Cell.Amount amount)) {
            json.writeString(cell.format());
        } else if (amount.status() == Value.Status.MEASURED
                && amount.reason().isEmpty()
                && amount.unit() == columnUnit) {
            Json.number(json, amount.value());
        } else {
            Qualifier qualifier = new Qualifier(amount.unit(), amount.status(), amount.reason());
            json.writeStartArray();
            Json.number(json, amount.value());
            json.writeNumber(qualifiers.computeIfAbsent(qualifier, first -> qualifiers.size()));
            json.writeEndArray();
        }
    }

    private static Unit firstUnit(Table table, int column) {
        for (Row row : table.rows()) {
            if (row.cells().get(column) instanceof Cell.Amount amount) {
                return amount.unit();
            }
        }
        return Unit.ITEMS;
    }

    private record Heading(Column column, Unit unit) {}

    private record Qualifier(Unit unit, Value.Status status, String reason) {}
}
