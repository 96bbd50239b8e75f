package io.github.gpa4j.cli.agent;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gpa4j.cli.Gpa;
import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Mesa;
import io.github.gpa4j.testkit.Needs;
import io.github.gpa4j.testkit.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs games on the old and the cut-down runtimes that they ship with. */
class OtherRuntimesIT {
    @TempDir
    Path folder;

    @Test
    void onJava8TheGameRunsUnprofiledWithOneLine() throws IOException {
        Path java8 = Needs.file(DriverSetup.cache().resolve("java8/bin/java"));
        Path source = Files.writeString(
                folder.resolve("Old.java"),
                "class Old { public static void main(String[] a) { System.out.print(\"played\"); System.exit(7); } }");
        tool("javac", "--release", "8", "-nowarn", source.toString());

        Outcome outcome = ChildJvm.on(DriverSetup.inherited())
                .run(Gpa.class, "run", "--", java8.toString(), "-cp", folder.toString(), "Old");

        assertThat(outcome.exitCode()).as("%s", outcome).isEqualTo(7);
        assertThat(outcome.out()).isEqualTo("played");
        assertThat(outcome.err().lines()).singleElement().asString().contains("needs Java 17", "1.8");
    }

    @Test
    void withoutJavaInstrumentTheGameRunsUnprofiledAndTheModuleIsNamed() {
        Outcome outcome = playOn(DriverSetup.llvmpipe(Mesa.V22), "jdk.unsupported");

        assertThat(outcome.err()).contains("unprofiled", "java.instrument").doesNotContain("glClear");
    }

    @Test
    void theModulesThatTheManualListsAreEnough() {
        Outcome outcome = playOn(DriverSetup.llvmpipe(Mesa.V22), "jdk.unsupported,java.instrument");

        assertThat(outcome.err()).containsPattern("glClear +5 ").doesNotContain("detached");
    }

    @Test
    void theyAreEnoughToAskTheKernelAboutARadeon() {
        Outcome outcome = playOn(DriverSetup.radeonsi("navi21", Mesa.V25), "jdk.unsupported,java.instrument");

        assertThat(outcome.err()).containsPattern("glClear +5 ").doesNotContain("guess", "detached");
    }

    private Outcome playOn(DriverSetup driver, String modules) {
        Path runtime = folder.resolve("runtime");
        tool("jlink", "--add-modules", modules, "--output", runtime.toString());
        String java = runtime.resolve("bin/java").toString();
        String classPath = System.getProperty("java.class.path");

        Outcome outcome = ChildJvm.on(driver)
                .run(
                        Gpa.class,
                        "run",
                        "--counters",
                        "GPUTime,TexUnitBusy",
                        "--",
                        java,
                        "-cp",
                        classPath,
                        Game.class.getName(),
                        "5");

        assertThat(outcome.exitCode()).as("%s", outcome).isEqualTo(7);
        return outcome;
    }

    private static void tool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}
