package io.github.gpa4j.cli.agent;

import picocli.CommandLine.Command;

/** Not built yet. */
@Command(name = "run")
public final class RunCommand {}
