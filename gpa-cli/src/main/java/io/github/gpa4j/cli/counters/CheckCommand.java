package io.github.gpa4j.cli.counters;

import picocli.CommandLine.Command;

/** Not built yet. */
@Command(name = "check")
public final class CheckCommand {}
