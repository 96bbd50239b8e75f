package io.github.gpa4j.agent;

import io.github.gpa4j.testkit.Project;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The jars that a game under test is made of. */
public final class Jars {
    private static final Path TARGET = Project.root().resolve("gpa-agent/target");

    static final Path AGENT = TARGET.resolve("gpa-agent.jar");
    static final Path GAMES = TARGET.resolve("test-classes");

    private Jars() {}

    /** Returns what a GL game has of LWJGL: "oldest" or "newest". */
    public static List<Path> lwjgl(String age) {
        return named(age, "lwjgl-(?!vulkan).*");
    }

    /** Returns what a Vulkan game has. */
    public static List<Path> vulkan(String age) {
        return named(age, "lwjgl-(vulkan|[0-9]).*");
    }

    /** Returns the jars of LWJGL, natives included, whose names fit a pattern. */
    public static List<Path> named(String age, String pattern) {
        return all(age).stream()
                .filter(jar -> jar.getFileName().toString().matches(pattern))
                .toList();
    }

    private static List<Path> all(String age) {
        if (age.equals("newest")) {
            return in("lwjgl-newest");
        }
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .filter(jar -> jar.getFileName().toString().matches("lwjgl-(?!sdl).*"))
                .toList();
    }

    /** Returns an ASM and an SLF4J far too old for the agent. */
    static List<Path> oldLibraries() {
        return in("old-libraries");
    }

    static String path(List<Path> entries) {
        return entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    private static List<Path> in(String folder) {
        try (Stream<Path> jars = Files.list(TARGET.resolve(folder))) {
            return jars.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
