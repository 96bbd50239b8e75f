package io.github.gpa4j.agent.games;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs {@link FramesGame} and LWJGL in a loader that cannot see the system class path, where the agent's jar is. */
public final class ModLoader {
    private ModLoader() {}

    public static void main(String[] args) throws Exception {
        List<URL> urls = new ArrayList<>();
        for (String entry : System.getProperty("mods").split(File.pathSeparator)) {
            urls.add(Path.of(entry).toUri().toURL());
        }
        try (URLClassLoader mods = new URLClassLoader(urls.toArray(URL[]::new), null)) {
            mods.loadClass(ModLoader.class.getPackageName() + ".FramesGame")
                    .getMethod("main", String[].class)
                    .invoke(null, (Object) args);
        }
    }
}
