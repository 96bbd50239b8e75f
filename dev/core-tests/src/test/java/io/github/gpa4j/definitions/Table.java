package io.github.gpa4j.definitions;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.testkit.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads tab-separated tables. */
final class Table {
    private Table() {}

    /** Returns the rows of a table under {@code ../shared}, and skips the test where that is absent. */
    static List<Map<String, String>> read(String relative) {
        return read(Project.shared(relative));
    }

    /** Returns the rows of a table, each by its columns' names. */
    static List<Map<String, String>> read(Path file) {
        List<String[]> lines;
        try (Stream<String> text = Files.lines(file)) {
            lines = text.filter(line -> !line.startsWith("#"))
                    .map(line -> line.split("\t"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String[] header = lines.get(0);
        List<Map<String, String>> rows = new ArrayList<>();
        for (String[] cells : lines.subList(1, lines.size())) {
            Map<String, String> row = new HashMap<>();
            for (int i = 0; i < cells.length; i++) {
                row.put(header[i], cells[i]);
            }
            rows.add(row);
        }
        assertThat(rows).as(file.toString()).isNotEmpty();
        return rows;
    }
}
