package io.github.gpa4j.checks;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.cli.Gpa;
import io.github.gpa4j.testkit.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManualTest {
    private static final Path ROOT = Project.root();

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/getting-started.md"})
    void everyJavaBlockIsAnExcerptOfAnExampleThatATestRuns(String page) throws IOException {
        List<String> examples = testedExamples();

        assertThat(new Page(ROOT.resolve(page)).javaBlocks())
                .isNotEmpty()
                .allSatisfy(block -> assertThat(examples)
                        .withFailMessage("No file that a test in examples runs has these lines in a row.")
                        .anyMatch(example -> example.contains(lines(block))));
    }

    @Test
    void theReadmeInstallsTheVersionThatTheCommandPrints() throws IOException {
        String version = Gpa.commandLine().getCommandSpec().version()[0].replace("gpa4j ", "");

        assertThat(Files.readString(ROOT.resolve("README.md")))
                .contains("<version>" + version + "</version>", "io.github.gpa4j:gpa-gl:" + version + "\"");
    }

    @Test
    void everyRelativeLinkResolves() throws IOException {
        List<Path> pages = files(ROOT, ".md");

        assertThat(pages).contains(ROOT.resolve("docs/releasing.md"));
        assertThat(pages.stream()
                        .flatMap(page ->
                                new Page(page).brokenLinks().stream().map(link -> ROOT.relativize(page) + ": " + link)))
                .isEmpty();
    }

    @Test
    void aLinkToNoFileOrNoHeadingIsBroken(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("b.md"), "# The `gpa` command: flags\n# Notes\n# Notes\n");
        Path page = Files.writeString(folder.resolve("a.md"), """
                # Top
                [1](#top) [2](b.md#the-gpa-command-flags) [3](b.md#notes-1) [4](https://example.com) `[5](code.md)`

                | Broken |
                |---|
                | [6](c.md) [7](b.md#top) ![8](d.png) |
                """);

        assertThat(new Page(page).brokenLinks()).containsExactly("c.md", "b.md#top", "d.png");
    }

    private static List<String> testedExamples() throws IOException {
        List<String> sources = new ArrayList<>();
        for (Path test : files(ROOT.resolve("examples/src/test"), ".java")) {
            sources.add(lines(Files.readString(test)));
        }
        String tests = String.join("", sources);
        for (Path lesson : files(ROOT.resolve("examples/src/main"), ".java")) {
            String name = lesson.getFileName().toString().replace(".java", "");
            if (Pattern.compile("\\b" + name + "\\.(class|main\\()|new " + name + "\\(")
                    .matcher(tests)
                    .find()) {
                sources.add(lines(Files.readString(lesson)));
            }
        }
        return sources;
    }

    /** Drops indentation and blank lines, and keeps the line ends so that only whole lines match. */
    private static String lines(String code) {
        return code.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n", "\n", "\n"));
    }

    private static List<Path> files(Path folder, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .filter(file -> !ROOT.relativize(file).toString().matches("\\..*|(.*[/\\\\])?target[/\\\\].*"))
                    .toList();
        }
    }
}
