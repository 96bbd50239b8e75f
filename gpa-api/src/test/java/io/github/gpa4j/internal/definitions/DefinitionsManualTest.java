package io.github.gpa4j.internal.definitions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DefinitionsManualTest {
    @Test
    void everyFileInTheManualLoads(@TempDir Path folder) throws IOException {
        String manual = Files.readString(Path.of(System.getProperty("gpa4j.root"), "docs", "definitions.md"));
        List<String> examples = Pattern.compile("```yaml(.*?)```", Pattern.DOTALL)
                .matcher(manual)
                .results()
                .map(match -> match.group(1))
                .toList();

        assertThat(examples).isNotEmpty().allSatisfy(example -> {
            Path file = Files.writeString(folder.resolve("example.yaml"), example);
            assertThatCode(() -> Definitions.load(List.of(file))).doesNotThrowAnyException();
        });
    }
}
