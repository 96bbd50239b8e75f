package io.github.gpa4j.agent.internal.trace;

import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.List;
import java.util.jar.JarFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Reads LWJGL's class files as they were shipped, which loads and initialises nothing. */
final class ClassFiles {
    private ClassFiles() {}

    /** Returns a class in the package of another. It has no members if its file cannot be had. */
    static ClassNode read(Class<?> neighbour, String simpleName, int parsingOptions) {
        ClassNode node = new ClassNode();
        try (InputStream bytes = neighbour.getResourceAsStream(simpleName + ".class")) {
            if (bytes != null) {
                new ClassReader(bytes).accept(node, parsingOptions);
            }
            return node;
        } catch (IOException unreadable) {
            return new ClassNode();
        }
    }

    /** Returns the simple names in a class's package, or none if a mod loader keeps it outside a jar. */
    static List<String> namesBeside(Class<?> neighbour) {
        URL url = neighbour.getResource(neighbour.getSimpleName() + ".class");
        String folder = neighbour.getPackageName().replace('.', '/') + "/";
        try {
            if (url == null || !(url.openConnection() instanceof JarURLConnection connection)) {
                return List.of();
            }
            connection.setUseCaches(false);
            try (JarFile jar = connection.getJarFile()) {
                return jar.stream()
                        .map(entry -> entry.getName())
                        .filter(name -> name.startsWith(folder) && name.endsWith(".class"))
                        .map(name -> name.substring(folder.length(), name.length() - ".class".length()))
                        .sorted()
                        .toList();
            }
        } catch (IOException unreadable) {
            return List.of();
        }
    }
}
