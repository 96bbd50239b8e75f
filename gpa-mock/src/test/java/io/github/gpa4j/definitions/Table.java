package io.github.gpa4j.definitions;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.testkit.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The tab-separated tables under {@code ../shared}. Reading one skips the test where they are absent. */
final class Table {
    private Table() {}

    /** Returns the rows of a table, each by its columns' names. */
    static List<Map<String, String>> read(String relative) {
        List<String[]> lines;
        try (Stream<String> text = Files.lines(Project.shared(relative))) {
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
        assertThat(rows).as(relative).isNotEmpty();
        return rows;
    }
}
