package io.github.gpa4j.cli.shader;

import picocli.CommandLine.Command;

/** Not built yet. */
@Command(name = "shader")
public final class ShaderCommand {}
