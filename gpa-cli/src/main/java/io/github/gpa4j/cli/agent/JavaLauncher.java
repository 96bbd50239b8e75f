package io.github.gpa4j.cli.agent;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;
import java.util.regex.Pattern;

/** What can be told about a game's {@code java} before the game starts. */
final class JavaLauncher {
    private static final Pattern JAVA = Pattern.compile("(?i)(.*[/\\\\])?javaw?(\\.exe)?");
    /** These could start a debugger or another agent in the JVM that only lists its modules. */
    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private JavaLauncher() {}

    /** Returns whether a program is the JDK's launcher, and not a script or a game's own. */
    static boolean is(String program) {
        return JAVA.matcher(program).matches();
    }

    /** Returns whether a launcher's runtime lacks a module, as one made by jlink may. Java 8 has none to lack. */
    static boolean lacksModule(String java, String module) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(java, "--list-modules").redirectError(Redirect.DISCARD);
        builder.environment().keySet().removeAll(OPTION_VARIABLES);
        Process listing = builder.start();
        listing.getOutputStream().close();
        List<String> modules = listing.inputReader()
                .lines()
                .map(line -> line.replaceFirst("@.*", ""))
                .toList();
        return modules.contains("java.base") && !modules.contains(module);
    }
}
