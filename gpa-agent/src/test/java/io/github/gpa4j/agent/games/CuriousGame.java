package io.github.gpa4j.agent.games;

import java.util.Collections;
import java.util.List;

/** Draws, and prints every place that it could get each library from. */
public final class CuriousGame {
    private static final List<String> RESOURCES = List.of(
            "org/objectweb/asm/ClassReader.class",
            "org/slf4j/LoggerFactory.class",
            "com/sun/jna/Native.class",
            "com/fasterxml/jackson/core/JsonFactory.class",
            "org/snakeyaml/engine/v2/api/Load.class",
            "io/github/gpa4j/GpaContext.class",
            "META-INF/services/org.slf4j.spi.SLF4JServiceProvider");

    private CuriousGame() {}

    public static void main(String[] args) throws Exception {
        FramesGame.main(args);
        for (String resource : RESOURCES) {
            System.out.println(Collections.list(ClassLoader.getSystemResources(resource)));
        }
    }
}
