package io.github.gpa4j.checks;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the directions in which the modules and their packages may depend on each other. */
class DesignTest {
    private static final String[] CORE = {
        "java..", "org.jspecify..", "io.github.gpa4j", "io.github.gpa4j.spi", "io.github.gpa4j.internal.."
    };
    private static final Map<String, JavaClasses> MODULES = new HashMap<>();

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "gpa-api,    org.slf4j.. org.snakeyaml.engine..",
        "gpa-gl,     io.github.gpa4j.gl.. org.lwjgl..",
        "gpa-vk,     io.github.gpa4j.vk.. org.lwjgl org.lwjgl.vulkan org.lwjgl.system..",
        "gpa-cl,     io.github.gpa4j.cl.. org.lwjgl org.lwjgl.opencl org.lwjgl.system..",
        "gpa-mock,   io.github.gpa4j.mock.. org.junit..",
        "gpa-report, io.github.gpa4j.report.. com.fasterxml.jackson.. jdk.jfr..",
        "gpa-agent,  io.github.gpa4j.agent.. io.github.gpa4j.gl.. io.github.gpa4j.report.."
                + " io.github.gpa4j.vk.. org.lwjgl.. org.objectweb.asm.. org.slf4j.. com.sun.management"
    })
    void aModuleUsesTheCoreAndOnlyThese(String module, String packages) {
        classes()
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(CORE).or(resideInAnyPackage(packages.split(" "))))
                .check(of(module));
    }

    @Test
    void onlyTheMocksExtensionNeedsJunit() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..mock.junit")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.junit..")
                .check(of("gpa-mock"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"gpa-gl", "gpa-vk", "gpa-cl"})
    void backEndsKnowNoFormulaPlanOrSample(String module) {
        noClasses()
                .that()
                .resideOutsideOfPackage("..gl.internal.overlay")
                .should()
                .dependOnClassesThat(resideInAnyPackage("io.github.gpa4j.internal..")
                        .and(not(resideInAnyPackage("..shared.log", "..shared.text"))))
                .check(of(module));
    }

    @ParameterizedTest
    @MethodSource("product")
    void aModuleReachesIntoAnotherOnlyThroughItsSharedSurface(String module) {
        JavaClasses own = of(module);

        assertThat(own.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .map(use -> use.getTargetClass().getBaseComponentType().getName())
                        .filter(name -> name.matches("io\\.github\\.gpa4j\\.(.*\\.)?internal\\.(?!shared\\.).*"))
                        .filter(name -> !own.contain(name))
                        .distinct())
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("product")
    void internalPackagesFormNoCycle(String module) {
        // Public types open their own implementations, so the public packages stand outside this rule.
        JavaClasses internal = of(module).that(resideInAnyPackage("..internal..", "io.github.gpa4j.cli.*"));

        slices().matching("io.github.gpa4j.(**)").should().beFreeOfCycles().check(internal);
    }

    @Test
    void noTwoClassesOfTheProductShareAName() {
        assertThat(product()
                        .flatMap(module -> of(module).stream())
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void examplesUseThePublicApiOnly() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.github.gpa4j..internal..", "io.github.gpa4j.spi")
                .check(of("examples"));
    }

    @Test
    void noSignatureButConnectShowsAHiddenType() {
        Stream<String> signatures = Library.all().stream()
                .flatMap(library -> library.publicTypes().stream())
                .flatMap(type -> ApiListing.of(type).stream());

        assertThat(signatures.filter(line -> line.matches(".*\\.(internal|spi)\\..*")))
                .containsOnly(
                        "  protected abstract io.github.gpa4j.spi.Driver connect()",
                        "  protected io.github.gpa4j.spi.Driver connect()");
    }

    static Stream<String> product() {
        return Stream.concat(Library.all().stream().map(Library::name), Stream.of("gpa-agent", "gpa-cli"));
    }

    /** The agent's folder also holds copies of the libraries that it carries. */
    private static JavaClasses of(String module) {
        return MODULES.computeIfAbsent(
                module,
                name -> new ClassFileImporter()
                        .importPath(Library.classesOf(name).resolve("io")));
    }
}
