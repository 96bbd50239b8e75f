package io.github.gpa4j.internal.definitions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.lang.reflect.InvocationTargetException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.Logger;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** Runs the library in class loaders of its own, which start cold and show what it asks for. */
class LazyLoadingTest {
    private static final String ROOT = "META-INF/gpa4j/";

    private final List<String> classes = new ArrayList<>();
    private final List<String> files = new ArrayList<>();

    private static Path home(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }

    private static Path dataHome() throws IOException {
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (entry.contains("counter-defs")) {
                return Path.of(entry);
            }
        }
        throw new IOException("counter-defs is not on the class path");
    }

    private URLClassLoader watching(Path... more) throws Exception {
        List<URL> urls = new ArrayList<>();
        for (Path path : Stream.concat(Stream.of(home(Definitions.class), home(LoadSettings.class)), Stream.of(more))
                .toList()) {
            urls.add(path.toUri().toURL());
        }
        return new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                classes.add(name);
                return super.findClass(name);
            }

            @Override
            public InputStream getResourceAsStream(String name) {
                files.add(name.replace(ROOT, ""));
                return super.getResourceAsStream(name);
            }
        };
    }

    private static Object call(ClassLoader loader, Class<?> type, Object target, String method, Object... arguments)
            throws Exception {
        return Stream.of(loader.loadClass(type.getName()).getMethods())
                .filter(candidate -> candidate.getName().equals(method))
                .findFirst()
                .orElseThrow()
                .invoke(target, arguments);
    }

    private static Object load(ClassLoader loader) throws Exception {
        return call(loader, Definitions.class, null, "load", List.of());
    }

    @Test
    void eachFileIsReadOnlyWhenNeededAndOnlyOnce() throws Exception {
        try (URLClassLoader loader = watching(dataHome())) {
            Object definitions = load(loader);
            assertThat(files).isEmpty();
            assertThat(classes).noneMatch(name -> name.contains("snakeyaml") || name.contains("YamlFile"));

            call(loader, Definitions.class, definitions, "meaning", "VerticesPerPrimitive");
            assertThat(files).containsExactly("portable.yaml");

            Object family = ((Optional<?>) call(loader, Definitions.class, definitions, "family", "gfx103", null))
                    .orElseThrow();
            assertThat(call(loader, Family.class, family, "select", "TA", "TA_BUSY"))
                    .isEqualTo(OptionalInt.of(15));
            assertThat(files)
                    .contains("families/gfx103.yaml")
                    .doesNotContain("families/gfx9.yaml")
                    .noneMatch(file -> file.startsWith("events/") || file.startsWith("text/"));

            call(loader, Family.class, family, "select", "TA", "NOT_IN_A_FORMULA");
            call(loader, Definitions.class, load(loader), "family", "GFX103", null);
            assertThat(files).contains("events/gfx103.yaml").doesNotHaveDuplicates();
        }
    }

    @Test
    void aFileWithPortableInputsReadsNoFamily(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(
                folder.resolve("mine.yaml"),
                "format: 1\ncounters: {Mine: {unit: ratio, formula: VerticesPerPrimitive / PrimitivesSubmitted}}");

        try (URLClassLoader loader = watching(dataHome())) {
            call(loader, Definitions.class, null, "load", List.of(file));
        }

        assertThat(files).containsExactly("portable.yaml");
    }

    @Test
    void shippedFilesAreFoundOnTheModulePath() throws Exception {
        ModuleFinder finder =
                ModuleFinder.of(home(Definitions.class), home(LoadSettings.class), home(Logger.class), dataHome());
        Configuration configuration = ModuleLayer.boot()
                .configuration()
                .resolve(finder, ModuleFinder.of(), List.of("io.github.gpa4j", "io.github.gpa4j.defs"));
        ModuleLayer.Controller layer = ModuleLayer.defineModulesWithOneLoader(
                configuration, List.of(ModuleLayer.boot()), ClassLoader.getPlatformClassLoader());
        Module api = layer.layer().findModule("io.github.gpa4j").orElseThrow();
        layer.addExports(api, Definitions.class.getPackageName(), getClass().getModule());
        ClassLoader loader = api.getClassLoader();

        Object meaning =
                withContextLoader(null, () -> call(loader, Definitions.class, load(loader), "meaning", "gputime"));

        assertThat(meaning).asString().contains("GPUTime");
    }

    @Test
    void filesThatOnlyTheThreadsLoaderSeesAreFound() throws Exception {
        try (URLClassLoader loader = watching()) {
            assertThat(call(loader, Definitions.class, load(loader), "meaning", "gputime"))
                    .asString()
                    .contains("GPUTime");
        }
    }

    @Test
    void absentFilesNameTheArtifact() throws Exception {
        try (URLClassLoader loader = watching()) {
            assertThatThrownBy(() ->
                            withContextLoader(loader, () -> call(loader, Definitions.class, load(loader), "meanings")))
                    .isInstanceOf(InvocationTargetException.class)
                    .cause()
                    .hasMessageContaining("Put io.github.gpa4j:counter-defs on the class path");
        }
    }

    private static Object withContextLoader(ClassLoader loader, Callable<Object> work) throws Exception {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            return work.call();
        } finally {
            thread.setContextClassLoader(before);
        }
    }
}
