package io.github.gpa4j.cli.counters;

import picocli.CommandLine.Command;

/** Not built yet. */
@Command(name = "plan")
public final class PlanCommand {}
