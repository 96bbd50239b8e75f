package io.github.gpa4j.agent;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import org.jspecify.annotations.Nullable;

/** Sees the JDK, the agent's jar with the libraries hidden in it, and the game's LWJGL: nothing else of the game. */
final class AgentLoader extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    private volatile @Nullable ClassLoader lwjgl;

    private AgentLoader(URL jar, URL libraries) {
        super("gpa4j-agent", new URL[] {jar, libraries}, getPlatformClassLoader());
    }

    static AgentLoader ofThisJar() throws IOException, URISyntaxException {
        URL jar = AgentLoader.class.getProtectionDomain().getCodeSource().getLocation();
        String folder = "jar:" + jar.toString().replace("!", "%21") + "!/META-INF/gpa4j-agent/";
        return new AgentLoader(jar, new URI(folder).toURL());
    }

    void useLwjglOf(ClassLoader game) {
        lwjgl = game;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.startsWith("org.lwjgl.")) {
            return Class.forName(name, false, lwjgl);
        }
        if (name.startsWith("java.")) {
            return super.loadClass(name, resolve);
        }
        // Ours come first: the platform loader would hand over the game's copy if that is on the module path.
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            try {
                return loaded != null ? loaded : findClass(name);
            } catch (ClassNotFoundException notOurs) {
                return super.loadClass(name, resolve);
            }
        }
    }
}
