package io.github.gpa4j.cli.demo;

import picocli.CommandLine.Command;

/** Not built yet. */
@Command(name = "demo")
public final class DemoCommand {}
