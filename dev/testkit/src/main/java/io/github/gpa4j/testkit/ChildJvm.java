package io.github.gpa4j.testkit;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Runs code in a new JVM, on this test's class path and a chosen driver. */
public final class ChildJvm {
    /** What would make a child use another driver than the one asked for, or print a line of its own. */
    private static final List<String> DISTURBING_VARIABLES =
            List.of("LIBGL_ALWAYS_SOFTWARE", "GALLIUM_DRIVER", "DRI_PRIME", "JAVA_TOOL_OPTIONS");

    private final Map<String, String> environment;
    private final List<String> loader;
    private final List<String> classPath =
            new ArrayList<>(List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1)));
    private final List<String> options = new ArrayList<>(
            List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:-CreateCoredumpOnCrash"));
    private final List<String> launcher = new ArrayList<>();
    private Duration timeout = Duration.ofMinutes(5);

    private ChildJvm(DriverSetup driver) {
        environment = new HashMap<>(driver.environment());
        loader = driver.loader();
        property("gpa4j.root", Project.root().toString());
        property("file.encoding", "UTF-8");
    }

    /** Starts on a child that uses this driver. */
    public static ChildJvm on(DriverSetup driver) {
        return new ChildJvm(driver);
    }

    /** Sets an environment variable. */
    public ChildJvm env(String variable, String value) {
        environment.put(variable, value);
        return this;
    }

    /** Sets a system property. */
    public ChildJvm property(String name, String value) {
        return option("-D" + name + "=" + value);
    }

    /** Adds an option of the JVM, such as {@code -javaagent:...}. */
    public ChildJvm option(String option) {
        options.add(option);
        return this;
    }

    /** Leaves out the class path entries whose file names start with this, such as {@code lwjgl-egl}. */
    public ChildJvm without(String prefix) {
        if (!classPath.removeIf(entry -> new File(entry).getName().startsWith(prefix))) {
            throw new IllegalArgumentException("Nothing on the class path starts with '" + prefix + "'.");
        }
        return this;
    }

    /** Gives the child an X server of its own. */
    public ChildJvm underXvfb() {
        launcher.addAll(List.of(Needs.program("xvfb-run").toString(), "-a", "-s", "-screen 0 1280x720x24", "env"));
        return this;
    }

    /** Sets how long the child may run. The limit catches a hang, so keep it far above the usual time. */
    public ChildJvm timeout(Duration limit) {
        timeout = limit;
        return this;
    }

    /** Runs a main class. */
    public Outcome run(Class<?> mainClass, String... arguments) {
        return run(mainClass.getName(), arguments);
    }

    /** Runs a main class by name. */
    public Outcome run(String mainClass, String... arguments) {
        List<String> command = new ArrayList<>(loader);
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(options);
        command.addAll(List.of("-cp", String.join(File.pathSeparator, classPath), mainClass));
        command.addAll(List.of(arguments));
        return runCommand(command);
    }

    /**
     * Runs JUnit classes in one child, and returns a test for each of theirs, for a {@code @TestFactory}. Give those
     * classes names that end in {@code Cases}, so that the build does not also run them in its own JVM.
     */
    public List<DynamicTest> tests(Class<?>... classes) {
        String[] names = Stream.of(classes).map(Class::getName).toArray(String[]::new);
        return ChildTests.mirror(run(ChildTests.class, names).succeeded());
    }

    /** Runs any program, such as a script that starts a JVM, in the child's environment. */
    public Outcome runCommand(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(launcher));
        DISTURBING_VARIABLES.forEach(builder.environment()::remove);
        if (launcher.isEmpty()) {
            builder.environment().putAll(environment);
        } else {
            // Passed through env(1), so that the X server itself does not start on a shim.
            environment.forEach((variable, value) -> builder.command().add(variable + "=" + value));
        }
        builder.command().addAll(command);
        try {
            return capture(builder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while waiting for " + command.get(0), e);
        }
    }

    private Outcome capture(ProcessBuilder builder) throws IOException, InterruptedException {
        Path out = Files.createTempFile("gpa4j-", ".out");
        Path err = Files.createTempFile("gpa4j-", ".err");
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            process.getOutputStream().close();
            if (!process.waitFor(timeout.toMillis(), TimeUnit.MILLISECONDS)) {
                throw new AssertionError(
                        "The child process still ran after " + timeout + ".\n" + text(out) + "\n" + text(err));
            }
            return new Outcome(process.exitValue(), text(out), text(err));
        } finally {
            if (process.isAlive()) {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly().waitFor();
            }
            Files.delete(out);
            Files.delete(err);
        }
    }

    private static String text(Path file) throws IOException {
        // Files.readString would throw on the stray bytes that a driver may print.
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }
}
