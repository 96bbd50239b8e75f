package io.github.gpa4j.internal.definitions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CounterReferenceTest {
    private static final Path FOLDER = Path.of(System.getProperty("gpa4j.root"), "docs", "counters");
    private static final String REGENERATE = "mvn -pl gpa-api -am test -Dtest=CounterReferenceTest -Dgpa4j.regenerate";

    private static List<Path> pagesOnDisk() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.filter(file -> file.toString().endsWith(".md")).toList();
        }
    }

    @Test
    void theReferenceIsCurrent() throws IOException {
        Map<String, String> wanted = new CounterReference().pages();
        if (System.getProperty("gpa4j.regenerate") != null) {
            replaceWith(wanted);
        }
        Set<String> stale = new TreeSet<>(wanted.keySet());
        for (Path page : pagesOnDisk()) {
            String name = page.getFileName().toString();
            if (Files.readString(page).replace("\r\n", "\n").equals(wanted.get(name))) {
                stale.remove(name);
            } else {
                stale.add(name);
            }
        }

        assertThat(stale)
                .as("stale pages in docs/counters; regenerate them with: %s", REGENERATE)
                .isEmpty();
    }

    private static void replaceWith(Map<String, String> pages) throws IOException {
        Files.createDirectories(FOLDER);
        for (Path page : pagesOnDisk()) {
            Files.delete(page);
        }
        for (Map.Entry<String, String> page : pages.entrySet()) {
            Files.writeString(FOLDER.resolve(page.getKey()), page.getValue());
        }
    }
}
