package io.github.gpa4j.cl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gpa4j.GpaContext;
import io.github.gpa4j.testkit.ChildJvm;
import io.github.gpa4j.testkit.DriverSetup;
import io.github.gpa4j.testkit.Needs;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs on a real runtime, in child JVMs, since PoCL replaces signal handlers and a library loads only once. */
class PoclTest {
    @TestFactory
    List<DynamicTest> onPocl() {
        Needs.file(Path.of("/etc/OpenCL/vendors/pocl.icd"));
        return child().tests(PoclContractCases.class, PoclCases.class);
    }

    @Test
    void nullQueueIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> ClBackend.of(0)).withMessageContaining("queue is null");
    }

    @Test
    void absentLibraryHasItsReasonEachTime() {
        assertRefusals(
                child().property("org.lwjgl.opencl.libname", "libNoSuchOpenCL.so"),
                "No OpenCL library could be loaded");
    }

    @Test
    void libraryThatWasNotCreatedHasItsReason() {
        assertRefusals(child().property("org.lwjgl.opencl.explicitInit", "true"), "Call CL.create() first");
    }

    @Test
    void absentBindingHasItsReason() {
        assertRefusals(child().without("lwjgl-opencl"), "and lwjgl-opencl");
    }

    private static ChildJvm child() {
        return ChildJvm.on(DriverSetup.inherited());
    }

    private static void assertRefusals(ChildJvm child, String reason) {
        assertThat(child.run(OpenTwice.class).succeeded().out().lines())
                .hasSize(3)
                .endsWith("disabled: []")
                .filteredOn(line -> line.contains(reason))
                .hasSize(2);
    }

    /** The handle is never looked at, since no library is there to look. */
    static final class OpenTwice {
        public static void main(String[] arguments) {
            for (int attempt = 0; attempt < 2; attempt++) {
                try {
                    ClBackend.of(1);
                } catch (IllegalStateException refusal) {
                    System.out.println(refusal.getMessage());
                }
            }
            System.out.println("disabled: "
                    + GpaContext.openOrDisabled(() -> ClBackend.of(1)).counters());
        }
    }
}
