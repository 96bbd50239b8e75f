package io.github.gpa4j.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The option that adds a user's definition files. */
public final class DefinitionOptions {
    @Option(names = "--definitions", paramLabel = "FILE", description = "Add a definition file. May be repeated.")
    private List<Path> files = new ArrayList<>();

    /** Returns the files, in the order given. */
    public List<Path> files() {
        return List.copyOf(files);
    }
}
