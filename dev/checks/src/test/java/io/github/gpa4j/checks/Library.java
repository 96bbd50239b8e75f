package io.github.gpa4j.checks;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.github.gpa4j.testkit.Project;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A module that users compile against, as built. */
record Library(String name) {
    static List<Library> all() {
        return Stream.of("gpa-api", "gpa-cl", "gpa-gl", "gpa-mock", "gpa-report", "gpa-vk")
                .map(Library::new)
                .toList();
    }

    static Path classesOf(String module) {
        return Project.root().resolve(module).resolve("target/classes");
    }

    static boolean isVisible(Member member) {
        return isVisible(member.getModifiers()) && !member.isSynthetic();
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static boolean isVisibleType(Class<?> type) {
        return type == null || (isVisible(type.getModifiers()) && isVisibleType(type.getEnclosingClass()));
    }

    ModuleDescriptor descriptor() {
        return ModuleFinder.of(classesOf(name)).findAll().iterator().next().descriptor();
    }

    /** Returns the types that a user can name, in the packages that are exported to everyone. */
    List<Class<?>> publicTypes() {
        Set<String> exported = descriptor().exports().stream()
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .collect(Collectors.toSet());
        return new ClassFileImporter()
                .importPath(classesOf(name)).stream()
                        .filter(type -> exported.contains(type.getPackageName()))
                        .<Class<?>>map(JavaClass::reflect)
                        .filter(Library::isVisibleType)
                        .sorted(Comparator.comparing(Class::getName))
                        .toList();
    }

    @Override
    public String toString() {
        return name;
    }
}
