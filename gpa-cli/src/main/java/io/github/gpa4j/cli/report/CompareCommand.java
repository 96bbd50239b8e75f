package io.github.gpa4j.cli.report;

import picocli.CommandLine.Command;

/** Not built yet. */
@Command(name = "compare")
public final class CompareCommand {}
