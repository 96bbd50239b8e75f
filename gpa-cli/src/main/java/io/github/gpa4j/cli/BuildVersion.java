package io.github.gpa4j.cli;

import java.util.ResourceBundle;
import picocli.CommandLine.IVersionProvider;

/** Answers {@code --version} with what the build wrote into {@code build.properties}. */
final class BuildVersion implements IVersionProvider {
    @Override
    public String[] getVersion() {
        ResourceBundle build = ResourceBundle.getBundle("io.github.gpa4j.cli.build");
        return new String[] {"gpa4j " + build.getString("version")};
    }
}
