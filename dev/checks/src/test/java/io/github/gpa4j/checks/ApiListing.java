package io.github.gpa4j.checks;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes out what users can see of a type. */
final class ApiListing {
    private ApiListing() {}

    /** Returns the type's declaration, and then an indented line for each member. */
    static List<String> of(Class<?> type) {
        Stream<String> members = Stream.of(
                        Stream.of(type.getDeclaredFields())
                                .filter(Library::isVisible)
                                .map(ApiListing::field),
                        Stream.of(type.getDeclaredConstructors())
                                .filter(Library::isVisible)
                                .map(Constructor::toGenericString)
                                .sorted(),
                        Stream.of(type.getDeclaredMethods())
                                .filter(Library::isVisible)
                                .sorted(Comparator.comparing(Method::getName).thenComparing(Method::toGenericString))
                                .map(ApiListing::method))
                .flatMap(Function.identity())
                .map(line -> "  " + line.replace(type.getName() + ".", ""));
        return Stream.concat(Stream.of(declaration(type)), members)
                .map(line -> line.replaceAll("\\bjava\\.lang\\.(?=[A-Z])", "")
                        .replace(",", ", ")
                        .replace('$', '.'))
                .toList();
    }

    private static String declaration(Class<?> type) {
        String parents = Stream.concat(
                        Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(parent -> parent != Object.class)
                .map(Type::getTypeName)
                .collect(Collectors.joining(","));
        // Newer JDKs put "sealed" into this string and 17 does not.
        String head = type.toGenericString().replaceAll("(non-)?sealed ", "");
        return (type.isSealed() ? "sealed " : "") + head + (parents.isEmpty() ? "" : " : " + parents);
    }

    /** A constant's value is compiled into users' classes, so it is part of the promise. */
    private static String field(Field field) {
        boolean constant = Modifier.isStatic(field.getModifiers())
                && (field.getType().isPrimitive() || field.getType() == String.class);
        try {
            return field.toGenericString() + (constant ? " = " + field.get(null) : "");
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    private static String method(Method method) {
        Object fallback = method.getDefaultValue();
        String signature = method.toGenericString().replace("synchronized ", "");
        return signature + (fallback == null ? "" : " default \"" + fallback + "\"");
    }
}
