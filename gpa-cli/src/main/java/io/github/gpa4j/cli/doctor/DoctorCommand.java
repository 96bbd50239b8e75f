package io.github.gpa4j.cli.doctor;

import picocli.CommandLine.Command;

/** Not built yet. */
@Command(name = "doctor")
public final class DoctorCommand {}
